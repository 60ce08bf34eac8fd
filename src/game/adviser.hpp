#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/edit.hpp"
#include "game/input.hpp"
#include "tetris/core/rotation_system.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

class Game;
class Position;

/// What an adviser would do with the falling piece.
struct Suggestion {
    /// The presses that steer it, beginning with any hold. A soft drop among them goes all the way down.
    std::vector<Button> route;
    /// The press that ends the turn. Empty if the adviser has finished, or gives up.
    std::optional<Button> last = Button::hard_drop;
    std::optional<Piece> landing;  ///< For showing as a hint, where the adviser knows it.
    Spin spin = Spin::none;
    bool drops_by_rows = false;  ///< Each soft drop of the route goes only one row.
    std::optional<Edit> edit;    ///< In place of any presses: a controller's step, or resigning.
    Milliseconds thinking{};     ///< What a step costs on the clock, if that is more than the seat's pace.
};

/// How an outside bot has behaved.
struct BotReport {
    enum class Fault : std::uint8_t { none, error, timeout };
    Fault fault = Fault::none;
    std::string message;  ///< About the fault.
    int answers = 0;
    Microseconds thinking{};
    Microseconds longest_thinking{};
};

/// Anything but a person that chooses moves: the bot, the fair painter, or an outside bot. It may take its time, so it
/// is asked once and then polled.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Takes the place of any question that is still open.
    virtual void ask(const Position& position) = 0;
    /// The answer, once. Empty while it is still thinking. Never waits.
    virtual std::optional<Suggestion> poll() = 0;

    /// For one that needs to know more of the game than its position.
    virtual void ask_in(const Game& game);
    /// The game is paused or over. The next question or poll wakes it.
    virtual void rest() {}
    /// Null unless it is an outside bot.
    [[nodiscard]] virtual const BotReport* report() const { return nullptr; }
};

/// Who plays one side of a live game: an adviser, or if there is none, a person.
struct Seat {
    std::shared_ptr<Adviser> adviser;
    Milliseconds time_per_piece{};  ///< The adviser's pace.
};

}  // namespace tetris
