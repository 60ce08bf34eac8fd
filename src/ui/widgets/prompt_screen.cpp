#include <utility>

#include <SDL_keyboard.h>

#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/text_field.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Asks for one line of text. Input methods work only here.
class PromptScreen : public Screen {
public:
    PromptScreen(Shell& shell, std::string question, std::string_view text,
                 std::function<void(const std::string&)> on_accept)
        : shell_(shell), question_(std::move(question)), field_(text), on_accept_(std::move(on_accept)) {
        SDL_StartTextInput();
    }

    void draw(Frame& frame, Rect area) override {
        const Theme& theme = frame.theme();
        Rect column = area.centred(std::min(area.w - frame.px(32), frame.px(560)), frame.px(200));
        // A phone's keyboard takes the lower half.
        if (frame.is_touched()) column.y = area.y + frame.px(40);
        frame.paragraph(column, question_, {20, theme.text});
        field_.draw(frame, column.cut_top(frame.px(52)));
        column.cut_top(frame.px(14));
        const auto limit = static_cast<std::int64_t>(TextField::most_characters);
        frame.paragraph(column,
                        field_.is_full() ? tr("That would be over {0} characters", with_commas(limit)) : problem_,
                        {15, theme.alarm});
    }

    std::vector<Hint> hints() override {
        return {shortcut(SDLK_RETURN, tr("Done"), [this] { accept(); }),
                {{tr("Ctrl+{0}", "C"), "X", "V"}, tr("Copy, cut, paste")},
                shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { shell_.close(); })};
    }

    bool on_press(const Press& press) override { return field_.on_press(press); }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::accept) accept();
        if (navigation == Navigation::back) shell_.close();
    }

    void on_text(std::string_view text) override { field_.on_text(text); }
    void on_composing(std::string_view text, int caret) override { field_.on_composing(text, caret); }
    void on_whole_text(std::string_view text) override { field_ = TextField(text); }
    void on_drag_end() override { field_.on_drag_end(); }

    void on_close() override { SDL_StopTextInput(); }

private:
    void accept() {
        try {
            on_accept_(field_.text());
            // The answer may have opened another screen on top of this one.
            shell_.dismiss(*this);
        } catch (const Error& error) {
            problem_ = error.what();
        }
    }

    Shell& shell_;
    std::string question_;
    TextField field_;
    std::string problem_;
    std::function<void(const std::string&)> on_accept_;
};

}  // namespace

void ask(Shell& shell, std::string question, std::string_view offered,
         std::function<void(const std::string&)> on_accept) {
    shell.open(std::make_unique<PromptScreen>(shell, std::move(question), offered, std::move(on_accept)));
}

}  // namespace tetris::ui
