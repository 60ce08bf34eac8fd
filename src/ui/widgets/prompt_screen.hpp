#pragma once

#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/text_field.hpp"

namespace tetris::ui {

/// Asks for one line of text. Input methods work only here.
class PromptScreen : public Screen {
public:
    PromptScreen(Shell& shell, std::string question, std::string_view text,
                 std::function<void(const std::string&)> on_accept);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    bool on_press(const Press& press) override { return field_.on_press(press); }
    void on_navigate(Navigation navigation) override;
    void on_text(std::string_view text) override { field_.on_text(text); }
    void on_composing(std::string_view text, int caret) override { field_.on_composing(text, caret); }
    void on_drag_end() override { field_.on_drag_end(); }
    void on_close() override;

private:
    void accept();

    Shell& shell_;
    std::string question_;
    TextField field_;
    std::string problem_;
    std::function<void(const std::string&)> on_accept_;
};

}  // namespace tetris::ui
