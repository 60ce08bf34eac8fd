#include "game/high_scores.hpp"

#include <algorithm>

#include "game/match.hpp"

namespace tetris {

std::string table_name(const Setup& setup) {
    std::string name = std::string(info_of(setup.rule_set).name) + "/";
    if (setup.rule_set == RuleSet::contest) return name + std::to_string(setup.contest_level);
    name += setup.kind().name;
    if (!setup.has_usual_goal()) name += setup.goal == no_limit ? "-endless" : "-" + std::to_string(*setup.goal);
    return setup.speeds_up && setup.can_speed_up() ? name + "-speeding" : name;
}

std::vector<Setup> all_ranked_games() {
    std::vector<Setup> ranked;
    for (const Setup& rules : all_rule_choices()) {
        for (Setup game : games_by(rules)) {
            if (game.rule_set == RuleSet::contest) {
                ranked.push_back(game);
                continue;
            }
            if (game.ranking() == Ranking::none) continue;
            for (const int goal : game.kind().goal_choices()) {
                game.goal = goal;
                ranked.push_back(game);
                if (game.can_speed_up()) ranked.emplace_back(game).speeds_up = true;
            }
        }
    }
    return ranked;
}

std::optional<HighScore> high_score_of(const Match& match, const std::string& name) {
    const Setup& setup = match.setup();
    const Game& game = match.game();
    const bool has_merit =
        setup.ranking() == Ranking::by_time ? game.ending() == Ending::lines : game.tally().score > 0;
    if (setup.ranking() == Ranking::none || !setup.is_standard() || !has_merit) return std::nullopt;
    return HighScore{.name = name, .score = game.tally().score, .lines = game.tally().lines, .time = game.elapsed()};
}

std::span<const HighScore> HighScores::table_for(const Setup& setup) const {
    const auto table = tables.find(table_name(setup));
    return table == tables.end() ? std::span<const HighScore>() : table->second;
}

std::optional<std::size_t> HighScores::add(const Setup& setup, HighScore entry) {
    std::vector<std::int64_t>& merits = recent[table_name(setup)];
    merits.push_back(merit_of(setup, entry));
    if (merits.size() > most_recent) merits.erase(merits.begin(), merits.end() - most_recent);

    std::vector<HighScore>& table = tables[table_name(setup)];
    const auto beaten = std::ranges::find_if(table, [&](const HighScore& other) {
        return setup.ranking() == Ranking::by_time ? entry.time < other.time : entry.score > other.score;
    });
    const auto place = static_cast<std::size_t>(beaten - table.begin());
    if (place >= table_size) return std::nullopt;
    table.insert(beaten, std::move(entry));
    table.resize(std::min(table.size(), table_size));
    return place;
}

}  // namespace tetris
