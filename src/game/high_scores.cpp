#include "game/high_scores.hpp"

#include <algorithm>

namespace tetris {

std::string table_name(const Setup& setup) {
    const std::string variant = setup.rule_set == RuleSet::contest ? std::to_string(setup.contest_level)
                                                                   : std::string(name_in(mode_names, setup.mode));
    return std::string(name_in(rule_set_names, setup.rule_set)) + "/" + variant;
}

bool is_race(const Setup& setup) { return setup.rule_set != RuleSet::contest && setup.mode == Mode::sprint; }

bool deserves_ranking(const Match& match) {
    const Setup& setup = match.record().setup;
    return setup.is_standard() &&
           (is_race(setup) ? match.game().ending() == Ending::lines : match.game().tally().score > 0);
}

std::span<const HighScore> HighScores::table_for(const Setup& setup) const {
    const auto table = tables.find(table_name(setup));
    return table == tables.end() ? std::span<const HighScore>() : table->second;
}

std::optional<std::size_t> HighScores::add(const Setup& setup, HighScore entry) {
    std::vector<HighScore>& table = tables[table_name(setup)];
    const auto beaten = std::ranges::find_if(table, [&](const HighScore& other) {
        return is_race(setup) ? entry.time < other.time : entry.score > other.score;
    });
    const auto place = static_cast<std::size_t>(beaten - table.begin());
    if (place >= table_size) return std::nullopt;
    table.insert(beaten, std::move(entry));
    table.resize(std::min(table.size(), table_size));
    return place;
}

}  // namespace tetris
