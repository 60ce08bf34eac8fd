#include "ui/screens/prompt_screen.hpp"

#include <utility>

#include <SDL_keyboard.h>
#include <utf8.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

PromptScreen::PromptScreen(Navigator& navigator, std::string question, std::string_view text,
                           std::function<void(const std::string&)> on_accept)
    : navigator_(navigator), question_(std::move(question)), text_(printable(text)), on_accept_(std::move(on_accept)) {
    SDL_StartTextInput();
}

void PromptScreen::on_close() { SDL_StopTextInput(); }

void PromptScreen::on_text(std::string_view text) {
    if (std::exchange(untouched_, false)) text_.clear();
    composing_.clear();
    constexpr std::size_t most_bytes = 120;
    if (text_.size() + text.size() <= most_bytes) text_ += printable(text);
}

void PromptScreen::on_composing(std::string_view text, int caret) {
    if (!text.empty() && std::exchange(untouched_, false)) text_.clear();
    composing_ = utf8::utf8to32(printable(text));
    composing_caret_ = static_cast<std::size_t>(caret);
}

bool PromptScreen::on_press(const Press& press) {
    // Enter, Esc and Backspace are the input method's while it composes.
    if (!composing_.empty()) return true;
    if (!press.down || press.key != SDLK_BACKSPACE) return false;
    if (std::exchange(untouched_, false)) text_.clear();
    auto end = text_.end();
    if (!text_.empty()) utf8::prior(end, text_.begin());
    text_.erase(end, text_.end());
    return true;
}

void PromptScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::right) untouched_ = false;
    if (navigation == Navigation::accept) accept();
    if (navigation == Navigation::back) navigator_.close();
}

void PromptScreen::accept() {
    try {
        on_accept_(text_);
        navigator_.close();
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void PromptScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect box = area.centred(frame.px(560), frame.px(200));
    frame.text(box.cut_top(frame.px(48)), question_, {20, theme.text});
    const Rect field = box.cut_top(frame.px(52));
    frame.rounded(field.inset(-frame.px(2)), theme.accent, 10);
    frame.rounded(field, theme.well);
    const Rect line = field.inset(frame.px(14), frame.px(11));
    const TextStyle style{22, theme.text};
    // The end of a long text stays in view, since that is where the typing is.
    const auto width_of = [&](std::u32string_view part) {
        return frame.text_width(utf8::utf32to8(std::u32string(part)), style);
    };
    std::u32string typed = utf8::utf8to32(text_);
    while (!typed.empty() && width_of(typed) + width_of(composing_) > line.w) typed.erase(0, 1);
    Rect rest = line;
    const Rect before = rest.cut_left(width_of(typed));
    if (untouched_) frame.fill(before, theme.accent, 35);
    frame.text(before, utf8::utf32to8(typed), style);
    frame.text(rest, utf8::utf32to8(composing_), style);
    frame.fill({rest.x, rest.bottom(), std::min(rest.w, width_of(composing_)), frame.px(2)}, theme.text);
    const int to_caret = std::min(rest.w, width_of(composing_.substr(0, composing_caret_)));
    const Rect caret{rest.x + to_caret + frame.px(2), line.y, frame.px(2), line.h};
    frame.fill(caret, theme.accent);
    frame.set_caret(caret);
    box.cut_top(frame.px(14));
    frame.paragraph(box, problem_, {15, theme.alarm});
}

std::vector<Hint> PromptScreen::hints() {
    return {shortcut(SDLK_RETURN, tr("Done"), [this] { accept(); }),
            shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { navigator_.close(); })};
}

}  // namespace tetris::ui
