#include "game/setup.hpp"

#include <algorithm>
#include <tuple>

#include "words/catalogue.hpp"

namespace tetris {
namespace {

Rules unchanged_rules(const Setup& setup) {
    if (setup.rule_set == RuleSet::contest) return contest_rules(setup.is_contest() ? setup.contest_level : 0);
    Rules rules = setup.rule_set == RuleSet::classic ? classic_rules() : modern_rules();
    const ModeInfo& mode = setup.kind();
    rules.limits.time = mode.time_limit;
    if (mode.digs) {
        rules.dig_rows = setup.goal_lines();
    } else if (setup.goal_lines() != no_limit) {
        rules.limits.lines = setup.goal_lines();
    }
    if (mode.levels_rise) {
        rules.first_level = setup.first_level;
    } else {
        rules.lines_per_level = 0;
    }
    // From ten frames a row to two at level 15.
    if (setup.speeds_up && setup.can_speed_up()) rules.speed_up_percent = 11;
    if (mode.wipes_on_top_out) rules.top_out = TopOut::wipe;
    return rules;
}

template <class T>
void change_limit(std::optional<T>& limit, std::optional<int> change) {
    if (change) limit = *change == no_limit ? std::nullopt : std::optional(T(*change));
}

auto changeable_part(const Rules& rules) {
    return std::tuple(rules.width, rules.visible_rows, rules.drop_interval, rules.lock_delay,
                      rules.failed_falls_to_lock, rules.side_step, rules.preview, rules.dealing, rules.limits.pieces,
                      rules.limits.time);
}

}  // namespace

Rules Setup::rules() const {
    Rules rules = unchanged_rules(*this);
    rules.width = changes.width.value_or(rules.width);
    rules.visible_rows = changes.height.value_or(rules.visible_rows);
    // A wipe must always leave room for the next piece.
    rules.obstacle_rows = std::min(rules.obstacle_rows, rules.visible_rows / 2);
    if (changes.drop_interval_ms) rules.drop_interval = Milliseconds(*changes.drop_interval_ms);
    if (changes.side_step_ms) rules.side_step = Milliseconds(*changes.side_step_ms);
    if (changes.lock_delay_ms) {
        rules.lock_delay = Milliseconds(*changes.lock_delay_ms);
        rules.failed_falls_to_lock.reset();
    }
    if (changes.queue_length) rules.preview = *changes.queue_length - 1;
    if (changes.hate) rules.dealing = Dealing::hate;
    change_limit(rules.limits.pieces, changes.piece_limit);
    change_limit(rules.limits.time, changes.time_limit_s);
    return rules;
}

std::string Setup::title() const {
    if (is_contest()) return tr("Contest level {0}", contest_level);
    std::string title = kind().title.text();
    if (!has_usual_goal()) title = goal == no_limit ? tr("Endless {0}", title) : fmt::format("{} {}", title, *goal);
    if (speeds_up && can_speed_up()) return tr("Classic {0}, speeding up", title);
    return rule_set == RuleSet::classic ? tr("Classic {0}", title) : title;
}

bool Setup::is_standard() const { return changeable_part(rules()) == changeable_part(unchanged_rules(*this)); }

bool Setup::has_players_changes() const {
    if (kind().is_painting) return false;
    Setup chosen = *this;
    chosen.changes.piece_limit = chosen.changes.time_limit_s = std::nullopt;
    if (kind().is_editable) chosen.changes.height.reset();
    return !chosen.is_standard();
}

std::vector<Setup> all_rule_choices() {
    std::vector<Setup> choices;
    for (const RuleSetInfo& rule_set : rule_sets) {
        if (rule_set.value != RuleSet::contest) choices.push_back({.rule_set = rule_set.value});
    }
    for (int level = 0; level <= max_contest_level; ++level) {
        choices.push_back({.rule_set = RuleSet::contest, .contest_level = level});
    }
    return choices;
}

std::vector<Setup> games_by(const Setup& rules) {
    if (rules.rule_set == RuleSet::contest) return {rules};
    std::vector<Setup> games;
    for (const ModeInfo& mode : modes) games.emplace_back(rules).mode = Mode(mode);
    return games;
}

}  // namespace tetris
