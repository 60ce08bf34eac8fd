#pragma once

#include "ui/navigator.hpp"
#include "ui/screen.hpp"

namespace tetris::ui {

/// Asks for one line of text. Input methods work only here.
class PromptScreen : public Screen {
public:
    PromptScreen(Navigator& navigator, std::string question, std::string_view text,
                 std::function<void(const std::string&)> on_accept);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_text(std::string_view text) override;
    void on_composing(std::string_view text, int caret) override;
    void on_close() override;

private:
    void accept();

    Navigator& navigator_;
    std::string question_;
    std::string text_;
    bool untouched_ = true;  ///< The offered text is selected, so typing replaces it.
    std::u32string composing_;
    std::size_t composing_caret_ = 0;
    std::string problem_;
    std::function<void(const std::string&)> on_accept_;
};

}  // namespace tetris::ui
