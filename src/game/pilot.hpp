#pragma once

#include <deque>

#include "game/adviser.hpp"
#include "game/replay.hpp"

namespace tetris {

class Game;

/// Plays as an adviser suggests, by pressing the buttons that a person would. The times of the presses depend only on
/// the game, and not on how long the adviser thinks, so the game is the same on every machine.
class Pilot {
public:
    explicit Pilot(Seat seat) : seat_(std::move(seat)) {}

    /// Asks the adviser if it is time to, and takes its answer if that has come.
    void consult(const Game& game);
    /// The input that it will make next if nothing else happens first. Empty while the adviser thinks.
    [[nodiscard]] std::optional<Input> next_input() const {
        return inputs_.empty() ? std::nullopt : std::optional(inputs_.front());
    }
    void on_input_made() { inputs_.pop_front(); }
    /// The same for an edit.
    [[nodiscard]] const RecordedEdit* next_edit() const { return edit_ ? &*edit_ : nullptr; }
    void on_edit_made() { edit_.reset(); }

    /// While the adviser thinks: the time past which the game must not go without its answer.
    [[nodiscard]] std::optional<Milliseconds> answer_due() const { return answer_due_; }
    /// Whether the adviser has finished or given up.
    [[nodiscard]] bool has_stopped() const { return has_stopped_; }

private:
    friend struct Members;
    static constexpr int member_count = 8;

    void ask(const Game& game);
    void schedule(const Game& game, const Suggestion& suggestion);
    void tap(Milliseconds time, Button button, bool is_held = false);

    Seat seat_;
    std::deque<Input> inputs_;
    std::optional<RecordedEdit> edit_;
    int pieces_when_asked_ = -1;
    Milliseconds asked_at_{};
    Milliseconds time_to_steer_{};  ///< From `asked_at_`. Its first third is for thinking.
    std::optional<Milliseconds> answer_due_;
    bool has_stopped_ = false;
};

}  // namespace tetris
