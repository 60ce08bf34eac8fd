#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"

namespace tetris::ui {

/// One line of text being typed, with a caret, a selection, the clipboard, undo and an input method.
class TextField {
public:
    static constexpr std::size_t most_characters = 1000;

    /// The offered text starts selected, so that typing replaces it.
    explicit TextField(std::string_view offered);

    /// Returns whether the key was the field's.
    bool on_press(const Press& press);
    /// One piece of typed text. A long one from an input method arrives as several.
    void on_text(std::string_view piece);
    /// What an input method is composing, with its caret after so many characters. Empty when it has finished.
    void on_composing(std::string_view text, int caret);
    void on_drag_end() { is_dragging_ = false; }

    void draw(Frame& frame, Rect box);

    [[nodiscard]] std::string text();
    /// Whether the last thing typed or pasted was refused for its length.
    [[nodiscard]] bool is_full() const { return is_full_; }

private:
    struct State {
        std::u32string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;  ///< The other end of the selection. At the caret if nothing is selected.

        [[nodiscard]] std::size_t selection_start() const { return std::min(caret, anchor); }
        [[nodiscard]] std::size_t selection_end() const { return std::max(caret, anchor); }
    };

    void insert_arrived_text();
    void replace_selection(std::string_view text);
    /// Where Left (-1) or Right (1) takes the caret.
    [[nodiscard]] std::size_t step_from_caret(int way, bool by_word) const;
    void move_caret(std::size_t to, bool selects);
    void on_arrow(int way, const Press& press);
    void erase(int way, bool by_word);
    void copy() const;
    void paste();
    bool on_control_key(const Press& press);

    State now_;
    std::vector<State> undo_;
    bool is_full_ = false;
    bool is_dragging_ = false;
    std::size_t first_shown_ = 0;  ///< A long text scrolls.

    std::string arrived_;  ///< Pieces of typed text that are not yet in the field.
    std::u32string composing_;
    std::size_t composing_caret_ = 0;
    std::string last_composed_;
};

}  // namespace tetris::ui
