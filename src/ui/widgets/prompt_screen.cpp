#include "ui/widgets/prompt_screen.hpp"

#include <utility>

#include <SDL_keyboard.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

PromptScreen::PromptScreen(Shell& shell, std::string question, std::string_view text,
                           std::function<void(const std::string&)> on_accept)
    : shell_(shell), question_(std::move(question)), field_(text), on_accept_(std::move(on_accept)) {
    SDL_StartTextInput();
}

void PromptScreen::on_close() { SDL_StopTextInput(); }

void PromptScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::accept) accept();
    if (navigation == Navigation::back) shell_.close();
}

void PromptScreen::accept() {
    try {
        on_accept_(field_.text());
        // The answer may have opened another screen on top of this one.
        shell_.dismiss(*this);
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void PromptScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect column = area.centred(frame.px(560), frame.px(200));
    frame.paragraph(column, question_, {20, theme.text});
    field_.draw(frame, column.cut_top(frame.px(52)));
    column.cut_top(frame.px(14));
    const auto limit = static_cast<std::int64_t>(TextField::most_characters);
    frame.paragraph(column, field_.is_full() ? tr("That would be over {0} characters", with_commas(limit)) : problem_,
                    {15, theme.alarm});
}

std::vector<Hint> PromptScreen::hints() {
    return {shortcut(SDLK_RETURN, tr("Done"), [this] { accept(); }),
            {{tr("Ctrl+{0}", "C"), "X", "V"}, tr("Copy, cut, paste")},
            shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { shell_.close(); })};
}

}  // namespace tetris::ui
