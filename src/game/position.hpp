#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/dealer.hpp"
#include "game/edit.hpp"
#include "game/garbage.hpp"
#include "tetris/game/tally.hpp"

namespace tetris {

enum class Ending : std::uint8_t { top_out, lines, pieces, time };

/// The field that a game starts on, with the obstacles that the rules ask for.
Playfield starting_field(const Rules& rules, std::uint64_t seed);

/// How a game stands: field, falling piece, queue, hold, garbage and score. It knows no clock and no keys, so a copy is
/// a checkpoint, and whoever tries a move on one follows the same rules as the game.
class Position {
public:
    /// The seed is for the holes in garbage.
    Position(const Rules& rules, Playfield start, Dealer dealer, std::uint64_t seed = 0);

    // Each move returns whether it could be made. None may be made once the game has ended.
    bool shift(int columns) { return move_to(piece_.moved(columns, 0)); }
    bool fall() { return move_to(piece_.moved(0, -1)); }
    /// A fall that the player asked for, which scores.
    bool soft_drop();
    bool turn(Turn turn);
    bool hold();
    /// Takes the piece to the bottom, without locking it. Returns the rows that it fell.
    int hard_drop();
    /// Locks the piece where it is, and brings in the next unless that ends the game.
    Clear lock();
    /// Locks the piece at a place that the caller knows it can reach, with that spin.
    Clear place(const Piece& landing, Spin spin = Spin::none);
    /// Takes an opponent's attack. Its garbage waits for a lock that clears nothing.
    void receive(int rows) { garbage_.receive(rows); }
    /// Ends the game as a loss.
    void resign() { ending_ = Ending::top_out; }
    /// Sets up the field, hold and queue. The arrangement's field must have this one's size.
    void arrange(const Arrangement& arrangement);
    /// How things stand, with up to so many of the pieces to come, shown or not.
    [[nodiscard]] Arrangement arrangement(int coming) const;

    /// A copy to think ahead on. It has only the pieces that a player is shown, no limits, and ends at a top-out.
    [[nodiscard]] Position as_seen() const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Playfield& field() const { return field_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    /// The falling piece; meaningless once the game has ended.
    [[nodiscard]] const Piece& piece() const { return piece_; }
    /// The spin that the falling piece would count as if it locked now.
    [[nodiscard]] Spin spin() const { return spin_; }
    [[nodiscard]] Piece ghost() const { return rules_.rotation->dropped(field_.stack(), piece_); }
    [[nodiscard]] bool is_resting() const { return !fits(piece_.moved(0, -1)); }
    [[nodiscard]] const std::vector<Tetromino>& preview() const { return dealer_.preview(); }
    [[nodiscard]] std::vector<Tetromino> rest_of_bag() const { return dealer_.rest_of_bag(); }
    [[nodiscard]] std::optional<Tetromino> held() const { return held_; }
    [[nodiscard]] bool can_hold() const { return rules_.hold && !hold_used_ && (held_ || !dealer_.has_run_out()); }
    [[nodiscard]] const Garbage& garbage() const { return garbage_; }
    [[nodiscard]] const Garbage::Exchange& last_exchange() const { return last_exchange_; }
    /// The lines that count towards the goal: in Dig, only those of garbage.
    [[nodiscard]] int progress() const {
        return rules_.dig_rows > 0 ? rules_.dig_rows - garbage_.left_to_dig() : tally_.lines;
    }
    [[nodiscard]] std::optional<int> goal() const {
        return rules_.dig_rows > 0 ? rules_.dig_rows : rules_.limits.lines;
    }
    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

private:
    friend class ControllerSteps;
    friend struct Members;
    static constexpr int member_count = 12;

    [[nodiscard]] bool fits(const Piece& piece) const { return rules_.rotation->fits(field_.stack(), piece); }
    bool move_to(const Piece& piece);
    void bring_in(Tetromino type);
    void top_out();

    Rules rules_;
    std::shared_ptr<const Playfield> start_;  ///< What a wipe goes back to. Copies share it.
    Playfield field_;
    Dealer dealer_;
    Tally tally_;
    Garbage garbage_;
    Garbage::Exchange last_exchange_;
    std::optional<Ending> ending_;

    Piece piece_;
    Spin spin_ = Spin::none;
    std::optional<Tetromino> held_;
    bool hold_used_ = false;
};

}  // namespace tetris
