#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/frame.hpp"
#include "game/event.hpp"
#include "game/match.hpp"

namespace tetris {

/// The words for a moment after a feat: its name, and what it earned. None of them is ever drawn over the stack.
class Rewards {
public:
    void on_event(const Event& event, const Match& match);
    void update(Milliseconds passed) { left_ -= std::min(left_, passed); }
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Is given the place that the words will take, before they are drawn.
    using DrawUnder = std::function<void(Rect)>;
    /// One under another, from the top of `column`.
    void draw_in_column(Frame& frame, Rect column, const DrawUnder& draw_under) const;
    void draw_in_line(Frame& frame, Rect line, const DrawUnder& draw_under) const;
    /// A perfect clear has the empty field to itself.
    void draw_banner(Frame& frame, Rect field, const Game& game) const;

private:
    struct Name {
        std::string text;
        int size = 16;
    };

    static std::vector<Name> names_of(const Clear& clear);
    [[nodiscard]] Color ink(const Theme& theme) const;

    std::vector<Name> names_;
    Clear clear_;
    Milliseconds left_{};
};

/// Large words on a band across a field, above the game's stack.
void draw_band(Frame& frame, Rect field, const Game& game, std::string_view words, Color color);

}  // namespace tetris
