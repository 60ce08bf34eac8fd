#pragma once

#include <array>
#include <deque>
#include <functional>
#include <random>

#include "game/edit.hpp"
#include "game/event.hpp"
#include "game/position.hpp"

namespace tetris {

/// What seigot/tetris counts beyond a `Tally`.
struct StepCounts {
    int steps = 0;
    std::int64_t drop_points = 0;
    std::int64_t line_points = 0;
    std::array<int, 4> clears_without_a_break{};  ///< Of one to four rows.
    std::array<int, 8> appeared{};                ///< By the piece's number. 0 counts those that had no room.
    Milliseconds clock_start{};
    // These are of the last step.
    bool held = false;
    bool emptied = false;
    bool was_reset = false;
};

/// The game that seigot/tetris gives a controller, with all its habits, so that a bot scores here what it scores there.
/// It differs from our contest rules in its generator, its hold and its top-out. There is no gravity and there are no
/// keys: each of the controller's moves is one step. docs/bots.md lists the rules.
class ControllerSteps {
public:
    /// Keeps a replay within the limits of its file. The longest level takes 180,000.
    static constexpr int most_steps = 200'000;

    struct Step {
        ControllerMove asked;
        std::optional<Piece> made;  ///< Where the piece got to. Empty if it only went into an empty hold box.
    };

    /// Gives the position its first field and pieces.
    ControllerSteps(Position& position, std::uint64_t seed);

    /// `watcher`, if there is one, sees a piece just before it locks, unless it lies over the stack.
    void play(Position& position, const ControllerMove& move, Milliseconds now, std::vector<Event>& events,
              const std::function<void(const Position&)>& watcher);

    [[nodiscard]] const StepCounts& counts() const { return counts_; }
    /// The piece that appeared last, and those to come. After a swap, the first is not the one that is falling.
    [[nodiscard]] const std::deque<Tetromino>& queue() const { return queue_; }
    [[nodiscard]] const std::optional<Step>& last_step() const { return last_step_; }
    /// The count of pieces for the next step. A piece counts again each time that it is offered at the top.
    [[nodiscard]] static int block_index(const Position& position);

private:
    friend struct Members;
    static constexpr int member_count = 7;

    int draw_number(int low, int end);
    Tetromino draw_piece();
    void make_field(Position& position);
    /// Returns whether the next piece appeared.
    bool bring_in(Position& position);
    /// Returns whether the piece is to lock.
    bool steer(Position& position, const ControllerMove& move, std::vector<Event>& events);
    void lock(Position& position, std::vector<Event>& events);
    void reset(Position& position, bool resets_all, Milliseconds now);

    std::mt19937 generator_;
    bool deals_in_order_;
    int pieces_drawn_ = 0;
    bool lets_next_through_ = false;
    std::deque<Tetromino> queue_;
    StepCounts counts_;
    std::optional<Step> last_step_;
};

}  // namespace tetris
