#include "game/setup.hpp"

#include <algorithm>
#include <tuple>

namespace tetris {
namespace {

Rules unchanged_rules(const Setup& setup) {
    if (setup.rule_set == RuleSet::contest) return contest_rules(setup.contest_level);
    Rules rules = setup.rule_set == RuleSet::classic ? classic_rules() : modern_rules();
    if (setup.mode != Mode::marathon) rules.lines_per_level = 0;
    switch (setup.mode) {
        case Mode::marathon: rules.limits.lines = 150; break;
        case Mode::sprint: rules.limits.lines = 40; break;
        case Mode::ultra: rules.limits.time = std::chrono::minutes(2); break;
        case Mode::zen: rules.top_out = TopOut::wipe; break;
    }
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
    if (rule_set == RuleSet::contest) return "Contest level " + std::to_string(contest_level);
    constexpr std::array titles{"Marathon", "Sprint", "Ultra", "Zen"};
    return std::string(rule_set == RuleSet::classic ? "Classic " : "") + titles[static_cast<std::size_t>(mode)];
}

bool Setup::is_standard() const { return changeable_part(rules()) == changeable_part(unchanged_rules(*this)); }

}  // namespace tetris
