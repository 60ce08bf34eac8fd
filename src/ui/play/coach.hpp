#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"
#include "io/fumen/fumen.hpp"
#include "ui/background_job.hpp"

namespace tetris::ui {

/// A place on the field, or some words, or both.
struct Tip {
    std::optional<FumenPiece> place;
    std::string words;
};

/// What Practice has to say about the piece in play.
class Coach {
public:
    /// The answer comes with a later `update`.
    void ask_bot(const Position& position);
    /// Names the fewest presses for a piece that took more. With `shows_place` it also marks where the piece went.
    void correct(const Rules& rules, const Piece& landing, bool shows_place);
    /// It takes the place of any other, and of a question that is still open.
    void show(Tip tip);

    void update();
    [[nodiscard]] std::optional<Milliseconds> next_update() const;
    [[nodiscard]] const Tip& tip() const { return tip_; }

private:
    Tip tip_;
    BackgroundJob<Tip> bot_;
};

}  // namespace tetris::ui
