#pragma once

#include <memory>
#include <optional>
#include <span>

#include "game/game.hpp"
#include "game/pilot.hpp"
#include "game/replay.hpp"

namespace tetris {

/// Whether the stack, with any garbage that waits, reaches into the top fifth of the field.
inline bool is_near_top(const Game& game) {
    const int rows = game.rules().visible_rows;
    return !game.ending() && game.field().stack().height() + game.position().garbage().waiting() >= rows - rows / 5;
}

/// Empty if there is no time limit.
inline std::optional<Milliseconds> time_left(const Game& game) {
    if (!game.rules().limits.time) return std::nullopt;
    // A controller can set the clock back, and its last step may end after the limit.
    const Milliseconds start = game.steps() ? game.steps()->counts().clock_start : Milliseconds();
    return std::max(Milliseconds(), start + *game.rules().limits.time - game.elapsed());
}

/// The countdown from 10 to 1 at the end of a game that has a time limit.
inline std::optional<int> last_seconds(const Game& game) {
    const std::optional<Milliseconds> time = time_left(game);
    if (!time || game.ending()) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::seconds>(*time).count();
    return left > 0 && left <= 10 ? std::optional(static_cast<int>(left)) : std::nullopt;
}

/// One side's game, with the tape of its inputs. A person or an adviser writes the tape, and a recording reads it.
///
/// A copy is a checkpoint. It shares the tape, so it is cheap; if a person plays on from it, what was written after
/// it is erased.
class Match {
public:
    /// With an `order`, those pieces are dealt in place of the seed's, and the record is no replay.
    explicit Match(Setup setup, const Seat& seat = {}, std::span<const Tetromino> order = {});
    explicit Match(const Replay& recording);

    /// Stops short where it needs an adviser's answer that has not come.
    void advance_to(Milliseconds time);
    /// Plays on with no waiting. The rules must have an end.
    void finish();

    void apply(const Input& input);
    /// Makes the edit at the game's present time.
    void apply(const Edit& edit);
    void release_all_buttons();
    /// The new handling counts from the next input on.
    void change_handling(const Handling& handling);
    void watch_locks(Game::LockWatcher watcher) { game_.watch_locks(std::move(watcher)); }
    std::vector<Event> take_events() { return game_.take_events(); }

    /// Empty if nothing will happen by itself.
    [[nodiscard]] std::optional<Milliseconds> next_change();
    /// Whether it stands still until its adviser answers.
    [[nodiscard]] bool is_waiting() const { return pilot_ && !over() && pilot_->answer_due() == now_; }
    [[nodiscard]] bool over() const {
        return game_.ending() || is_at_end_of_tape_ || (pilot_ && pilot_->has_stopped());
    }

    [[nodiscard]] Milliseconds now() const { return now_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Setup& setup() const { return tape_->setup; }
    /// The inputs that have been made so far.
    [[nodiscard]] std::span<const Input> inputs() const { return std::span(tape_->inputs).first(next_input_); }
    /// The game so far.
    [[nodiscard]] Replay record() const;

private:
    friend struct Members;
    static constexpr int member_count = 10;

    /// The edit that a recording or an adviser will make before its next input, if any. An adviser is consulted.
    const RecordedEdit* coming_edit();
    /// The next input that a recording or an adviser will make.
    [[nodiscard]] std::optional<Input> coming_input() const;
    void play(const Input& input);
    void play(const Edit& edit);
    /// Cuts a tape off at the present time.
    void erase_future(Replay& tape) const;

    Game game_;
    Milliseconds now_{};
    std::optional<Pilot> pilot_;

    std::shared_ptr<Replay> tape_;
    bool is_recording_ = false;  ///< Whether the tape was written earlier, and is only read.
    bool is_at_end_of_tape_ = false;
    std::size_t next_input_ = 0;
    std::size_t next_edit_ = 0;
    /// Edits and changes of handling are placed by this count. It leaves out an input that did nothing, such as a
    /// second press with no release between.
    std::size_t inputs_that_acted_ = 0;
    std::optional<Handling> coming_handling_;
};

}  // namespace tetris
