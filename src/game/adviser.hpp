#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/input.hpp"
#include "tetris/core/rotation_system.hpp"

namespace tetris {

class Position;

/// What an adviser would do with the falling piece.
struct Suggestion {
    /// The presses that steer it, beginning with any hold. A soft drop among them goes all the way down.
    std::vector<Button> route;
    /// The press that ends the turn. Empty if the adviser has finished, or gives up.
    std::optional<Button> last = Button::hard_drop;
    std::optional<Piece> landing;  ///< For showing as a hint, where the adviser knows it.
    Spin spin = Spin::none;
};

/// Anything but a person that chooses moves: the bot, or the fair painter. It may take its time, so it is asked once
/// and then polled.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Takes the place of any question that is still open.
    virtual void ask(const Position& position) = 0;
    /// The answer, once. Empty while it is still thinking. Never waits.
    virtual std::optional<Suggestion> poll() = 0;
};

/// Who plays one side of a live game: an adviser, or if there is none, a person.
struct Seat {
    std::shared_ptr<Adviser> adviser;
    Milliseconds time_per_piece{};  ///< The adviser's pace.
};

}  // namespace tetris
