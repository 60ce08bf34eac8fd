#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "game/controller_steps.hpp"
#include "game/event.hpp"
#include "game/held_buttons.hpp"
#include "game/history.hpp"
#include "game/position.hpp"
#include "game/stats.hpp"
#include "game/timers.hpp"
#include "tetris/core/playfield.hpp"

namespace tetris {

/// A `Position` played against time: gravity, lock delay and key repeat. It never reads a clock, so the same inputs
/// give the same game however the calls are spread over frames.
class Game {
public:
    /// A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored.
    static constexpr Milliseconds hard_drop_guard{150};

    /// A piece that would lock by itself at the instant it appears waits this long. With no lock delay and an instant
    /// soft drop, piece after piece would otherwise lock while time stood still.
    static constexpr Milliseconds shortest_stay{100};

    Game(const Rules& rules, const Handling& handling, std::uint64_t seed);
    Game(Position position, const Handling& handling);

    /// Lets this many pieces lock with no `shortest_stay`, for replays that were recorded before it existed.
    void allow_instant_locks(int count) { instant_locks_left_ = count; }

    /// From now on it takes the edits of practice, and can undo so many steps.
    void allow_edits(std::size_t undos) { history_.emplace(position_, undos); }

    /// From now on it takes a controller's steps, and has no keys and no timers. Call it before anything else.
    void go_by_steps(std::uint64_t seed) { steps_.emplace(position_, seed); }
    /// `watcher` sees each piece just before it locks.
    using LockWatcher = std::function<void(const Position&)>;
    void watch_locks(LockWatcher watcher) { lock_watcher_ = std::move(watcher); }

    void set_handling(const Handling& handling) { buttons_.set_handling(handling, rules().side_step); }

    /// Runs everything that is due before `time`. Inputs at `time` itself come first.
    void advance_to(Milliseconds time);
    void apply(const Input& input);
    /// Makes the edit at the game's present time.
    void apply(const Edit& edit);
    /// The first time at which `advance_to` has work to do. Empty if nothing will happen by itself.
    [[nodiscard]] std::optional<Milliseconds> next_change() const;
    /// What happened since the last call.
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Rules& rules() const { return position_.rules(); }
    [[nodiscard]] const Playfield& field() const { return position_.field(); }
    [[nodiscard]] const Tally& tally() const { return position_.tally(); }
    [[nodiscard]] const Stats& stats() const { return stats_; }
    [[nodiscard]] const std::optional<History<Position>>& history() const { return history_; }
    [[nodiscard]] const std::optional<ControllerSteps>& steps() const { return steps_; }
    [[nodiscard]] bool has_gravity() const { return has_gravity_; }
    [[nodiscard]] const Piece& piece() const { return position_.piece(); }
    [[nodiscard]] bool is_down(Button button) const { return buttons_.is_down(button); }
    [[nodiscard]] Milliseconds elapsed() const { return std::chrono::floor<Milliseconds>(now_); }
    [[nodiscard]] std::optional<Ending> ending() const { return time_is_up_ ? Ending::time : position_.ending(); }

private:
    friend struct Members;
    static constexpr int member_count = 16;

    [[nodiscard]] std::optional<Microseconds> next_timer() const;
    void run_timer();
    void repeat_at_once();

    /// Returns whether the button did anything.
    bool act(Button button);
    bool hard_drop();
    bool hold();
    void take_step(const ControllerMove& move);
    void pull_down();
    void lock();
    void turn_early();
    void lock_by_itself();
    void end_lock_delay();

    // These keep the timers and the events in step with the position.
    bool after_move(bool moved, Event::Kind kind);
    bool after_fall(bool fell);
    void after_new_piece(int top_outs_before);
    void restart_timers();
    void report(Event::Kind kind, int rows = 0) { events_.push_back({kind, piece(), rows}); }

    Position position_;
    HeldButtons buttons_;
    Stats stats_;
    std::vector<Event> events_;
    std::optional<History<Position>> history_;
    std::optional<ControllerSteps> steps_;
    LockWatcher lock_watcher_;
    bool has_gravity_ = true;

    Microseconds now_{};
    bool time_is_up_ = false;
    std::optional<Microseconds> next_fall_;
    LockDelay lock_delay_;
    int failed_falls_ = 0;
    Microseconds appeared_{};
    int instant_locks_left_ = 0;
    Microseconds hard_drop_allowed_{};
};

}  // namespace tetris
