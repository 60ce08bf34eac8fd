#include "game/progress.hpp"

#include <algorithm>
#include <utility>

namespace tetris {

Setup PlayChoices::game_of(Mode mode) const {
    Setup setup = game;
    setup.mode = setup.rule_set == RuleSet::contest ? Mode() : mode;
    const auto goal = goals.find(mode);
    setup.goal = goal == goals.end() || setup.rule_set == RuleSet::contest ? std::nullopt : std::optional(goal->second);
    if (!setup.has_levels()) setup.first_level = 1;
    setup.speeds_up = setup.speeds_up && setup.can_speed_up();
    if (!setup.kind().has_opponent) {
        setup.opponent = {};
        setup.wins_needed = usual_wins_needed;
    }
    return setup;
}

void PlayChoices::adopt(const Setup& asked) {
    // Changes to the rules are no choice of a game, and are never kept.
    if (asked != Setup{.changes = asked.changes}) game = asked;
    game.changes = asked.changes;
    if (const std::optional<int> goal = std::exchange(game.goal, std::nullopt)) goals[game.mode] = *goal;
}

void LessonRecord::add_try(bool is_success) {
    ++tries;
    recent.push_back(is_success ? 1 : 0);
    if (recent.size() > most_recent) recent.erase(recent.begin(), recent.end() - most_recent);
}

int LessonRecord::recent_successes() const { return static_cast<int>(std::ranges::count(recent, 1)); }

void Progress::take_in(const Progress& other) {
    for (const auto& [key, record] : other.lessons) {
        LessonRecord& own = lessons[key];
        const int stars = std::max(own.stars, record.stars);
        if (record.tries > own.tries) own = record;
        own.stars = stars;
    }
    for (std::size_t rung = 0; rung < ladder_records.size(); ++rung) {
        LadderRecord& own = ladder_records[rung];
        own = {std::max(own.wins, other.ladder_records[rung].wins),
               std::max(own.losses, other.ladder_records[rung].losses)};
    }
}

}  // namespace tetris
