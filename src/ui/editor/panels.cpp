#include "ui/editor/panels.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <SDL_keyboard.h>

#include "art/layout.hpp"
#include "core/grid_geometry.hpp"
#include "io/color_text.hpp"
#include "paint/repair/faults.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

constexpr int swatches_a_page = 64;

}  // namespace

int PalettePanel::page_count() const { return divide_up(static_cast<int>(drawing_.palette().size()), page_size_); }

void PalettePanel::turn_pages(int count) { page_ = std::clamp(page_ + count, 0, page_count() - 1); }

void PalettePanel::add_color() {
    tools_.finish();
    tools_.choose_color(drawing_.add_color(tools_.color()));
    drawing_.begin_step();
}

void PalettePanel::on_drag_end() {
    if (std::exchange(is_sliding_, false)) drawing_.begin_step();
}

void PalettePanel::follow_choice(int page_size) {
    page_size_ = page_size;
    const int chosen = static_cast<int>(tools_.color_index());
    if (std::exchange(followed_, chosen) != chosen) page_ = chosen / page_size_;
    // Undo may have taken pages away.
    turn_pages(0);
    if (from_hsv(sliders_) != tools_.color()) sliders_ = to_hsv(tools_.color());
}

void PalettePanel::draw_strip(Frame& frame, Rect& area) {
    const Theme& theme = frame.theme();
    const int side = frame.px(finger_size);
    const int count = static_cast<int>(drawing_.palette().size());
    Rect line = area.cut_bottom(side);
    const auto draw_button = [&](Rect place, std::function<void()> action) {
        frame.rounded(place.inset(frame.px(3)), theme.panel);
        frame.add({.rect = place, .on_click = std::move(action)});
        return place;
    };
    frame.text(draw_button(line.cut_right(side),
                           [this] {
                               add_color();
                               shows_sliders_ = true;
                           }),
               "+", {24, theme.text, Align::centre});
    if (count * side > line.w) {
        const auto turn = [this] { page_ = (page_ + 1) % page_count(); };
        frame.arrow(draw_button(line.cut_right(side), turn).centre(), Arrow::right, theme.text);
    }
    follow_choice(std::max(1, line.w / side));
    swatches_ = line;
    for (int i = page_ * page_size_; i < std::min(count, (page_ + 1) * page_size_); ++i)
        draw_swatch(frame, line.cut_left(side), i, 5);
    if (!shows_sliders_) return;
    Rect bars = area.cut_bottom(side);
    const int width = bars.w / static_cast<int>(sliders_.size());
    for (std::size_t part = 0; part < sliders_.size(); ++part) draw_slider(frame, bars.cut_left(width), part);
}

void PalettePanel::draw(Frame& frame, Rect& column) {
    follow_choice(swatches_a_page);
    draw_heading(frame, column.cut_top(frame.px(22)));
    draw_swatches(frame, column);

    const Theme& theme = frame.theme();
    Rect line = column.cut_top(frame.px(34));
    const Rect add = line.cut_right(frame.px(62)).inset(0, frame.px(5));
    frame.rounded(add, frame.hovers(add) ? theme.raised : theme.panel, 5);
    frame.text(add, frame.hovers(add) ? tr("Key: {0}", "N") : tr("+ New"), {13, theme.text, Align::centre});
    frame.add({.rect = add, .on_click = [this] { add_color(); }});
    frame.text(line, label_of(tools_.color()), {16, theme.text});
    for (std::size_t part = 0; part < sliders_.size(); ++part) draw_slider(frame, column.cut_top(frame.px(26)), part);
    column.cut_top(frame.px(16));
}

void PalettePanel::draw_heading(Frame& frame, Rect line) {
    const Theme& theme = frame.theme();
    if (page_count() == 1) {
        frame.text(line, tr("COLOURS"), {13, theme.muted});
        return;
    }
    for (const int step : {-1, 1}) {
        const Rect button = step < 0 ? line.cut_left(frame.px(26)) : line.cut_right(frame.px(26));
        if (frame.hovers(button)) frame.rounded(button, theme.panel, 5);
        frame.arrow(button.centre(), step < 0 ? Arrow::left : Arrow::right, theme.text);
        frame.add({.rect = button, .on_click = [this, step] { turn_pages(step); }});
    }
    frame.text(line, tr("{0} of {1}", page_ + 1, page_count()), {13, theme.muted, Align::centre});
}

void PalettePanel::draw_swatches(Frame& frame, Rect& column) {
    const int count = static_cast<int>(drawing_.palette().size());
    const int places = std::min(count, swatches_a_page);
    const int across = std::max(4, static_cast<int>(std::ceil(std::sqrt(places))));
    const int side = column.w / across;
    swatches_ = column.cut_top(side * divide_up(places, across));
    for (int place = 0, i = page_ * swatches_a_page; place < places && i < count; ++place, ++i) {
        const Rect swatch{swatches_.x + place % across * side, swatches_.y + place / across * side, side, side};
        draw_swatch(frame, swatch, i, across);
    }
}

void PalettePanel::draw_swatch(Frame& frame, Rect swatch, int index, int across) {
    const Theme& theme = frame.theme();
    const Color color = drawing_.palette()[index];
    const bool is_chosen = index == followed_;
    frame.rounded(swatch.inset(is_chosen ? 0 : swatch.w / 14), is_chosen ? theme.accent : theme.raised, 32 / across);
    frame.rounded(swatch.inset(std::max(is_chosen ? frame.px(3) : 0, swatch.w / 10)), color, 20 / across);
    if (index < 9 && across == 4) frame.text(swatch, std::to_string(index + 1), {13, Theme(color).text, Align::centre});
    frame.add({.rect = swatch, .on_click = [this, index, is_chosen] {
                   shows_sliders_ = is_chosen && !shows_sliders_;
                   tools_.choose_color(index);
               }});
}

void PalettePanel::draw_slider(Frame& frame, Rect bar, std::size_t part) {
    constexpr int bands = 36;
    const Rect track = bar.inset(frame.px(3), frame.px(6));
    for (int band = 0; band < bands; ++band) {
        Hsv shown = part == 0 ? Hsv{0, 0.8, 0.95} : sliders_;
        shown[part] = (band + 0.5) / bands;
        frame.fill({track.x + track.w * band / bands, track.y, track.w / bands + 1, track.h}, from_hsv(shown));
    }
    const Rect knob = Rect{track.x + static_cast<int>(sliders_[part] * track.w), track.y, 0, track.h}.centred(
        frame.px(6), frame.px(22));
    frame.rounded(knob, frame.theme().text, 3);
    frame.add({.rect = bar, .on_drag = [this, track, part](const Pointer& pointer) {
                   sliders_[part] = std::clamp(1.0 * (pointer.at.x - track.x) / std::max(1, track.w), 0.0, 1.0);
                   if (!std::exchange(is_sliding_, true)) drawing_.begin_step();
                   drawing_.set_color(tools_.color_index(), from_hsv(sliders_));
               }});
}

namespace {

void draw_tool_button(Frame& frame, Rect rect, const ToolButton& button) {
    const Theme& theme = frame.theme();
    if (button.is_on || frame.hovers(rect)) frame.rounded(rect.inset(1), button.is_on ? theme.raised : theme.panel);
    const Color color = button.is_on ? theme.accent : theme.text;
    draw_icon(frame, rect, button.icon, button.action ? color : theme.raised);
    frame.label(rect, button.name);
    frame.add({.rect = rect, .on_click = button.action});
}

}  // namespace

void draw_tool_strip(Frame& frame, Rect& area, std::vector<ToolButton> buttons) {
    std::erase_if(buttons, [](const ToolButton& button) { return !button.action; });
    const int side = frame.px(finger_size);
    const int across = std::max(1, area.w / side);
    const Rect grid = area.cut_bottom(side * divide_up(static_cast<int>(buttons.size()), across));
    const int width = grid.w / across;
    for (int i = 0; i < std::ssize(buttons); ++i)
        draw_tool_button(frame, {grid.x + i % across * width, grid.y + i / across * side, width, side}, buttons[i]);
}

void draw_tool_panel(Frame& frame, Rect& column, std::span<const ToolButton> buttons) {
    constexpr int across = 4;
    const Theme& theme = frame.theme();
    const Rect name_line = column.cut_top(frame.px(22));
    const Rect key_line = column.cut_top(frame.px(22));
    const int width = column.w / across;
    const int height = frame.px(36);
    const Rect grid = column.cut_top(height * divide_up(static_cast<int>(buttons.size()), across));
    column.cut_top(frame.px(14));

    const ToolButton* named = nullptr;
    for (int i = 0; i < std::ssize(buttons); ++i) {
        const ToolButton& button = buttons[i];
        const Rect rect{grid.x + i % across * width, grid.y + i / across * height, width, height};
        if (frame.hovers(rect) || (named == nullptr && button.is_on)) named = &button;
        draw_tool_button(frame, rect, button);
    }
    if (named == nullptr) return;
    const std::string key = SDL_GetKeyName(named->key);
    frame.text(name_line, named->name, {16, named->is_on ? theme.accent : theme.text});
    frame.text(key_line, named->shift ? tr("Key: Shift+{0}", key) : tr("Key: {0}", key), {13, theme.muted});
}

bool press_tool_button(std::span<const ToolButton> buttons, const Press& press) {
    std::vector<const ToolButton*> sharing;
    for (const ToolButton& button : buttons) {
        if (button.action && button.key == press.key && button.shift == press.shift) sharing.push_back(&button);
    }
    if (sharing.empty()) return false;
    const auto on = std::ranges::find_if(sharing, &ToolButton::is_on);
    if (!press.repeat) (on == sharing.end() || on + 1 == sharing.end() ? sharing.front() : *(on + 1))->action();
    return true;
}

namespace {

using paint::Fault;

std::string heading_of(const Document& document) {
    return document.heading().empty() ? tr("Untitled") : document.heading();
}

void draw_counts(Frame& frame, Rect& column, const Document& document, const Picture& picture) {
    frame.figure(column, document.is_saved() ? tr("TITLE") : tr("TITLE  ·  NOT SAVED"), heading_of(document), 20);
    frame.figure(column, tr("CELLS"), std::to_string(cell_count(picture)));
    const auto& outcome = document.outcome();
    std::string pieces = outcome ? "0" : tr("Painting…");
    if (outcome && outcome->painting) pieces = with_commas(outcome->painting->artwork.picture_length());
    frame.figure(column, tr("PIECES"), pieces);
}

void mark_row(Frame& frame, const FieldView& field, const Fault& fault) {
    const Rect row = field.row_rect(fault.y);
    if (fault.kind == Fault::Kind::full_row) {
        frame.outline(row, fault_color, frame.px(2));
    } else {
        frame.fill(row, fault_color, 14);
    }
    frame.arrow({row.right() + frame.px(14), row.centre().y}, Arrow::left, frame.theme().alarm);
}

}  // namespace

void draw_verdict(Frame& frame, Rect column, const FieldView& field, const Document& document) {
    const Theme& theme = frame.theme();
    const Picture& picture = document.drawing().picture();
    const PaintOptions options = document.paint_options();
    const Bounds bounds = bounds_of(picture);
    draw_counts(frame, column, document, picture);

    std::vector<Fault> faults = paint::find_faults(picture, options);
    // The empty rows under a picture are no fault, since it comes down.
    std::erase_if(faults, [&](const Fault& fault) { return fault.y < bounds.corner.y; });
    for (const Fault& fault : faults) {
        if (fault.kind != Fault::Kind::odd_count) mark_row(frame, field, fault);
    }

    const auto remark_if = [&](bool applies, std::string_view words, Color color) {
        if (applies)
            frame.is_upright() ? frame.excerpt(column, words, {13, color})
                               : frame.paragraph(column, words, {15, color});
    };
    const auto has = [&](Fault::Kind kind) { return std::ranges::count(faults, kind, &Fault::kind) > 0; };
    const auto& outcome = document.outcome();
    const bool is_repaired = outcome && outcome->painting && !outcome->painting->repairs.empty();
    remark_if(has(Fault::Kind::full_row), tr("A full row would clear. Leave a gap."), theme.alarm);
    remark_if(has(Fault::Kind::empty_row), tr("An empty row cannot lie under a filled one."), theme.alarm);
    remark_if(has(Fault::Kind::odd_count), tr("The count of cells is odd. Add or remove one."), theme.alarm);
    remark_if(!faults.empty() || is_repaired, tr("Playing or saving makes the least visible repair."), theme.muted);
    remark_if(bounds.height > art_picture_rows, tr("Rows above the 18th may be in the way of new pieces."),
              theme.highlight);
    remark_if(bounds.corner.y > 0, tr("The picture will come down to the floor."), theme.muted);
    remark_if(options.free_colors, tr("Over six colours: seigot/tetris will show only its shape."), theme.muted);
    remark_if(bounds.height == 0 && !frame.is_touched(),
              tr("Draw with the left button and erase with the right, or drop or paste an image here."), theme.muted);
}

void draw_wide_verdict(Frame& frame, Rect& area, const Document& document) {
    const Theme& theme = frame.theme();
    const auto& outcome = document.outcome();
    const Point size = document.drawing().size();
    const std::string title = heading_of(document);
    std::string state = tr("Painting… {0}%", static_cast<int>(100 * document.progress()));
    bool has_failed = false;
    if (outcome && outcome->painting) {
        state = cost_text(outcome->painting->artwork);
    } else if (outcome) {
        has_failed = cell_count(document.drawing().picture()) > 0;
        state = has_failed ? tr("Cannot be painted") : pieces_text(0);
    }
    Rect line = area.cut_top(frame.px(24));
    area.cut_top(frame.px(10));
    const std::string figures = tr("{0} × {1}  ·  {2}", size.x, size.y, state);
    const TextStyle style{15, has_failed ? theme.alarm : theme.muted, Align::right};
    frame.text(line.cut_right(frame.text_width(figures, style) + frame.px(16)), figures, style);
    if (!document.is_saved()) {
        const std::string note = tr("NOT SAVED");
        frame.text(line.cut_right(frame.text_width(note, {13, theme.muted}) + frame.px(12)), note,
                   {13, theme.muted, Align::right});
    }
    frame.text(line, title, {20, theme.text});
}

}  // namespace tetris::ui
