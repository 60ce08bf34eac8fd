#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/setup.hpp"

namespace tetris {

class Match;

struct HighScore {
    std::string name;
    std::string date;  ///< As 2026-12-31.
    std::int64_t score = 0;
    int lines = 0;
    Milliseconds time{};
    std::string replay;  ///< The name of its file; empty if there is none.

    bool operator==(const HighScore&) const = default;
};

/// What a game is ranked by: its time in milliseconds, or its score.
inline std::int64_t merit_of(const Setup& setup, const HighScore& entry) {
    return setup.ranking() == Ranking::by_time ? entry.time.count() : entry.score;
}

/// The top ten for each mode and rule set.
struct HighScores {
    static constexpr std::size_t table_size = 10;
    static constexpr std::size_t most_recent = 20;

    std::map<std::string, std::vector<HighScore>> tables;     ///< By `table_name`, the best first.
    std::map<std::string, std::vector<std::int64_t>> recent;  ///< By `table_name`: the last merits, oldest first.

    [[nodiscard]] std::span<const HighScore> table_for(const Setup& setup) const;
    /// Returns its place, counted from 0, unless it is too low.
    std::optional<std::size_t> add(const Setup& setup, HighScore entry);
    bool operator==(const HighScores&) const = default;
};

/// Such as "modern/sprint", "modern/sprint-20" or "contest/2".
std::string table_name(const Setup& setup);
/// One setup for each table.
std::vector<Setup> all_ranked_games();
/// The entry for a person's game, without its date and replay. Empty unless the game belongs in a table: the rules are
/// unchanged, and a race was run to its end.
std::optional<HighScore> high_score_of(const Match& match, const std::string& name);

}  // namespace tetris
