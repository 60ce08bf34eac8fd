#pragma once

#include <array>

#include "game/match.hpp"

namespace tetris {

using Seats = std::array<Seat, 2>;

/// How a whole game of any mode stands. Most are one match. Versus has two side by side, round after round on one
/// clock, and each records the attacks that it is sent, so that it replays without the other. A copy is a checkpoint.
class Series {
public:
    static constexpr Milliseconds break_time{2000};

    /// With an `order`, those pieces are dealt in place of the seed's.
    explicit Series(const Setup& setup, Seats seats = {}, std::span<const Tetromino> order = {});
    explicit Series(const Replay& recording);

    /// Goes to `time` or to the next change, whichever comes first. It must not be over.
    void step_towards(Milliseconds time);
    /// Makes the input at the present time, whatever time it carries.
    void apply(std::size_t seat, Input input);
    /// Makes the edit in the first seat's game.
    void apply(const Edit& edit);
    /// Tells the advisers that nothing will be asked for a while.
    void rest_advisers() const;
    /// What happened at a seat since the last call.
    std::vector<Event> take_events(std::size_t seat) { return std::exchange(events_[seat], {}); }

    /// Empty if nothing will happen by itself.
    [[nodiscard]] std::optional<Milliseconds> next_change();
    /// Whether the last step was held up by an adviser that is still thinking.
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }
    [[nodiscard]] bool over() const { return round_is_over_ && !next_round_at_; }
    [[nodiscard]] Milliseconds now() const { return now_; }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Match& match(std::size_t seat = 0) { return matches_[round_ * setup_.seats() + seat]; }
    [[nodiscard]] const Match& match(std::size_t seat = 0) const { return match_of_round(round_, seat); }
    [[nodiscard]] const Match& match_of_round(int round, std::size_t seat = 0) const {
        return matches_[round * setup_.seats() + seat];
    }

    /// Null for a person or a recording.
    [[nodiscard]] Adviser* adviser(std::size_t seat) const { return seats_ ? (*seats_)[seat].adviser.get() : nullptr; }
    /// Null unless an outside bot sits there.
    [[nodiscard]] const BotReport* bot_report(std::size_t seat) const;
    /// The first seat whose outside bot has been stopped for a fault.
    [[nodiscard]] std::optional<std::size_t> seat_at_fault() const;
    /// Counted from 0.
    [[nodiscard]] int round() const { return round_; }
    /// When the next round starts. Empty unless this is the break between two rounds.
    [[nodiscard]] std::optional<Milliseconds> next_round_at() const { return next_round_at_; }
    [[nodiscard]] int wins(std::size_t seat) const { return wins_[seat]; }
    /// The seat that has won the whole game, if one has.
    [[nodiscard]] std::optional<std::size_t> winner() const;
    /// The seat that has won the present round, if one has.
    [[nodiscard]] std::optional<std::size_t> round_winner() const;

    [[nodiscard]] Replay record() const;

private:
    friend struct Members;
    static constexpr int member_count = 11;

    void seat_players(std::span<const Tetromino> order);
    void begin_next_round();
    [[nodiscard]] Setup setup_at(std::size_t seat) const;
    /// Passes attacks across, and sees whether the round has ended.
    void settle();
    [[nodiscard]] bool has_another_round() const;

    Setup setup_;
    std::optional<Seats> seats_;  ///< Empty for a recording.
    std::vector<Match> matches_;  ///< Seat by seat, round after round. A recording has those to come too.
    std::array<std::vector<Event>, 2> events_;
    std::array<int, 2> wins_{};
    int round_ = 0;
    Milliseconds now_{};
    Milliseconds round_began_{};
    bool is_waiting_ = false;
    bool round_is_over_ = false;
    std::optional<Milliseconds> next_round_at_;
};

}  // namespace tetris
