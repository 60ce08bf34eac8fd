#include "ui/widgets/touch_bar.hpp"

#include <algorithm>

#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr int touch_line_height = finger_size + 4;

TextStyle button_style(const Frame& frame) { return {15, frame.theme().text, Align::centre}; }

int button_width(Frame& frame, const Hint& hint) {
    const int around = hint.adjust ? 2 * finger_size : 22;
    return std::max(frame.px(finger_size), frame.text_width(hint.label, button_style(frame)) + frame.px(around));
}

/// Takes as many from the front as fit, and at least one.
std::vector<Hint> take_line(Frame& frame, std::vector<Hint>& hints, int room) {
    auto end = hints.begin();
    while (end != hints.end() && ((room -= button_width(frame, *end)) >= 0 || end == hints.begin())) ++end;
    std::vector<Hint> line(hints.begin(), end);
    hints.erase(hints.begin(), end);
    return line;
}

int width_of_buttons(Frame& frame, std::span<const Hint> hints) {
    int width = 0;
    for (const Hint& hint : hints) width += button_width(frame, hint);
    return width;
}

}  // namespace

void TouchBar::cut_from(Frame& frame, Rect& area) { area.cut_bottom(frame.px(touch_line_height)); }

void TouchBar::draw_line(Frame& frame, Rect line, std::span<const Hint> hints) {
    if (hints.empty()) return;
    const int spare =
        std::min(frame.px(90), (line.w - width_of_buttons(frame, hints)) / static_cast<int>(hints.size()));
    line = line.centred(width_of_buttons(frame, hints) + spare * static_cast<int>(hints.size()), line.h);
    for (const Hint& hint : hints) {
        const Rect place = line.cut_left(button_width(frame, hint) + spare);
        frame.rounded(place.inset(frame.px(3), frame.px(4)), frame.theme().raised);
        if (hint.adjust) {
            draw_chooser(frame, place, hint.label, button_style(frame), hint.adjust);
            continue;
        }
        frame.text(place, hint.label, button_style(frame));
        frame.add({.rect = place, .on_click = [this, action = hint.action] {
                       is_unfolded_ = false;
                       action();
                   }});
    }
}

void TouchBar::draw(Frame& frame, Rect line, std::vector<Hint> hints) {
    std::erase_if(hints, [](const Hint& hint) { return !hint.action && !hint.adjust; });
    // The way back is always at the left, and arrows are the first to be folded away.
    std::ranges::stable_sort(hints, {},
                             [](const Hint& hint) { return hint.key == SDLK_ESCAPE ? 0 : (hint.adjust ? 2 : 1); });
    line = line.inset(frame.px(3), 0);
    if (width_of_buttons(frame, hints) <= line.w) {
        is_unfolded_ = false;
        draw_line(frame, line, hints);
        return;
    }

    const Hint more{.label = tr("More…"),
                    .action = [this, was_unfolded = is_unfolded_] { is_unfolded_ = !was_unfolded; }};
    std::vector<std::vector<Hint>> lines{take_line(frame, hints, line.w - button_width(frame, more))};
    lines[0].push_back(more);
    while (is_unfolded_ && !hints.empty()) lines.push_back(take_line(frame, hints, line.w));
    if (is_unfolded_) {
        Rect above{0, 0, line.right() + line.x, line.y};
        frame.add({.rect = above, .on_click = more.action});
        frame.fill(above.cut_bottom(line.h * static_cast<int>(lines.size() - 1) + frame.px(4)),
                   frame.theme().background);
    }
    for (const std::vector<Hint>& buttons : lines) {
        draw_line(frame, line, buttons);
        line.y -= line.h;
    }
}

void draw_touch_pad(Frame& frame, Rect& area, std::span<const Button> buttons, const std::vector<Button>& held) {
    if (buttons.empty()) return;
    const Theme& theme = frame.theme();
    Rect pad = area.cut_bottom(frame.px(64));
    const int width = std::min(frame.px(110), pad.w / static_cast<int>(buttons.size()));
    for (const Button button : buttons) {
        // On a wide screen each half stays under its thumb.
        if (button == Button::hard_drop)
            pad = pad.cut_right(width * static_cast<int>(buttons.end() - std::ranges::find(buttons, button)));
        const Rect place = pad.cut_left(width);
        const auto action = static_cast<std::size_t>(button);
        frame.rounded(place.inset(frame.px(2), frame.px(3)),
                      std::ranges::count(held, button) > 0 ? theme.muted : theme.raised, 12);
        frame.add({.rect = place, .action = action});
        const std::string name = action_labels[action].text();
        frame.label(place, name);
        // In the order of `Button`.
        constexpr std::array arrows{Arrow::left, Arrow::right, Arrow::down};
        if (action < arrows.size()) {
            frame.arrow(place.centre(), arrows[action], theme.text, 20);
        } else {
            const Sprite words = frame.wrapped(name, {13, button == Button::hard_drop ? theme.highlight : theme.text},
                                               place.w - frame.px(10));
            const Rect middle = place.centred(words.width(), words.height());
            frame.canvas().draw(words, {middle.x, middle.y});
        }
    }
}

}  // namespace tetris::ui
