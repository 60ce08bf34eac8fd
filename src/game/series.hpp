#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "game/match.hpp"

namespace tetris {

/// A whole game of any mode. Most are one match. Versus has two side by side, round after round on one clock, and each
/// records the attacks that it is sent, so that it replays without the other.
class Series {
public:
    static constexpr int wins_needed = 2;
    static constexpr int most_rounds = 5;  ///< Rounds can be drawn.
    static constexpr Milliseconds break_time{2000};

    using MatchMaker = std::function<Match(const Setup&, std::size_t seat)>;

    Series(const Setup& setup, MatchMaker make_match);
    explicit Series(const Replay& replay);

    void advance_to(Milliseconds time);
    /// Plays on with no waiting. The rules must have an end.
    void finish();
    /// At the present time, whatever the input says.
    void apply(std::size_t seat, Input input);
    /// What happened at a seat since the last call.
    std::vector<Event> take_events(std::size_t seat) { return std::exchange(events_[seat], {}); }

    /// Empty once it is over.
    [[nodiscard]] std::optional<Milliseconds> next_change();
    [[nodiscard]] bool over() const { return round_is_over_ && !next_round_at_; }
    [[nodiscard]] Milliseconds now() const { return now_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Match& match(std::size_t seat = 0) { return *matches_[seat]; }
    [[nodiscard]] const Match& match(std::size_t seat = 0) const { return *matches_[seat]; }
    /// The first seat's games of earlier rounds.
    [[nodiscard]] const std::vector<Game>& earlier_games() const { return earlier_games_; }
    [[nodiscard]] int round() const { return static_cast<int>(earlier_games_.size()); }
    /// During the break between two rounds.
    [[nodiscard]] std::optional<Milliseconds> next_round_at() const { return next_round_at_; }
    [[nodiscard]] int wins(std::size_t seat) const { return wins_[seat]; }
    /// The seat that has won the present round, if one has.
    [[nodiscard]] std::optional<std::size_t> round_winner() const;
    [[nodiscard]] Replay record() const;

private:
    void begin_round();
    [[nodiscard]] Setup setup_at(std::size_t seat) const;
    /// Passes attacks across, and sees whether the round has ended.
    void settle();
    [[nodiscard]] bool has_another_round() const;

    Setup setup_;
    MatchMaker make_match_;         ///< Empty for a replay,
    std::vector<Replay> replayed_;  ///< which has these, in the order of play.
    std::array<std::optional<Match>, 2> matches_;
    std::array<std::vector<Event>, 2> events_;
    std::array<int, 2> wins_{};
    std::vector<Game> earlier_games_;
    std::vector<Replay> earlier_records_;
    Milliseconds now_{};
    Milliseconds round_began_{};
    bool round_is_over_ = false;
    std::optional<Milliseconds> next_round_at_;
};

}  // namespace tetris
