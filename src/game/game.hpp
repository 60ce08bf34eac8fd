#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "game/dealer.hpp"
#include "game/input.hpp"
#include "game/key_repeat.hpp"
#include "game/lock_delay.hpp"
#include "tetris/game/tally.hpp"

namespace tetris {

enum class Ending : std::uint8_t { top_out, lines, pieces, time };

/// Something for sound and effects to react to.
struct Event {
    enum class Kind : std::uint8_t { shifted, turned, held, hard_dropped, locked, level_up, wiped, ended };

    Kind kind = Kind::shifted;
    Piece piece;
    int rows_dropped = 0;  ///< For `hard_dropped`.
    Clear clear;           ///< For `locked`.
};

/// One timed game: gravity, lock delay, hold and key repeat. It never reads a clock, so the same inputs give the
/// same game however the calls are spread over frames.
class Game {
public:
    /// A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored.
    static constexpr Milliseconds hard_drop_guard{150};

    Game(const Rules& rules, const Handling& handling, std::uint64_t seed);
    /// Starts from a prepared field.
    Game(const Rules& rules, const Handling& handling, std::uint64_t seed, Playfield start);

    /// Runs everything that is due before `time`. Inputs at `time` itself come first.
    void advance_to(Milliseconds time);
    void apply(const Input& input);
    /// The first time at which `advance_to` has work to do; empty once the game has ended.
    [[nodiscard]] std::optional<Milliseconds> next_change() const;
    /// What happened since the last call.
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Playfield& field() const { return field_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    /// The falling piece; meaningless once the game has ended.
    [[nodiscard]] const Piece& piece() const { return piece_; }
    [[nodiscard]] Piece ghost() const { return rules_.rotation->dropped(field_.stack(), piece_); }
    [[nodiscard]] const std::deque<Tetromino>& preview() const { return dealer_.preview(); }
    [[nodiscard]] std::optional<Tetromino> held() const { return held_; }
    [[nodiscard]] bool can_hold() const { return rules_.hold && !hold_used_; }
    [[nodiscard]] bool is_down(Button button) const { return down_[static_cast<std::size_t>(button)]; }
    [[nodiscard]] Milliseconds elapsed() const { return std::chrono::floor<Milliseconds>(now_); }
    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

private:
    [[nodiscard]] bool fits(const Piece& piece) const { return rules_.rotation->fits(field_.stack(), piece); }
    [[nodiscard]] bool resting() const { return !fits(piece_.moved(0, -1)); }
    [[nodiscard]] std::optional<Microseconds> next_timer() const;
    void run_timer();
    void run_continuous_keys();

    void press(Button button);
    void release(Button button);
    bool shift();
    bool soft_drop();
    bool fall();
    void pull_down();
    void turn(Turn turn);
    void hard_drop();
    void hold();

    void move_to(const Piece& piece, Spin spin);
    void spawn(Tetromino type);
    void lock();
    void lock_by_itself();
    void top_out();
    void end(Ending ending);
    void report(Event::Kind kind) { events_.push_back({.kind = kind, .piece = piece_}); }

    Rules rules_;
    Playfield start_;
    Playfield field_;
    Dealer dealer_;
    Tally tally_;
    std::optional<Ending> ending_;
    std::vector<Event> events_;

    Piece piece_;
    Spin spin_ = Spin::none;
    std::optional<Tetromino> held_;
    bool hold_used_ = false;

    Microseconds now_{};
    std::optional<Microseconds> next_fall_;
    LockDelay lock_delay_;
    int failed_falls_ = 0;
    Microseconds hard_drop_allowed_{};

    std::bitset<button_count> down_;
    int shift_direction_ = 0;
    KeyRepeat shift_repeat_;
    KeyRepeat drop_repeat_;
};

}  // namespace tetris
