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
    constexpr std::size_t most_bytes = 120;
    if (text_.size() + text.size() <= most_bytes) text_ += printable(text);
}

bool PromptScreen::on_press(const Press& press) {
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
    const int width = std::min(line.w, frame.text_width(text_, style));
    if (untouched_) frame.fill({line.x, line.y, width, line.h}, theme.accent, 35);
    frame.text(line, text_, style);
    frame.fill({line.x + width + frame.px(2), line.y, frame.px(2), line.h}, theme.accent);
    box.cut_top(frame.px(14));
    frame.paragraph(box, problem_, {15, theme.alarm});
}

std::vector<Hint> PromptScreen::hints() {
    return {shortcut(SDLK_RETURN, tr("Done"), [this] { accept(); }),
            shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { navigator_.close(); })};
}

}  // namespace tetris::ui
