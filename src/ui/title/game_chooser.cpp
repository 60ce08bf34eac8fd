#include "ui/title/game_chooser.hpp"

#include <algorithm>
#include <array>

#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// The choice after or before `now`, going round.
int next_among(std::span<const int> choices, int now, int step) {
    const auto index = static_cast<int>(std::ranges::find(choices, now) - choices.begin());
    return choices[cycled(index, step, static_cast<int>(choices.size()))];
}

}  // namespace

GameChooser::GameChooser(const Setup& first_chosen, std::function<void(const Setup&)> start)
    : setup_(first_chosen), start_(std::move(start)) {
    if (setup_.goal) goals_[setup_.mode] = *setup_.goal;
}

std::vector<MenuItem> GameChooser::items() {
    std::vector<MenuItem> items;
    for (const Setup& game : games_by(setup_)) items.push_back(game_item(game.mode));
    const RuleSetInfo& rule_set = info_of(setup_.rule_set);
    const Setup marathon = setup_for(Mode("marathon"));
    items.push_back({tr("Rules"),
                     {},
                     rule_set.help.text(),
                     setup_.rule_set == RuleSet::contest ? marathon.title() : rule_set.title.text(),
                     [this](int step) { cycle_rules(step); }});
    if (marathon.has_levels()) {
        items.push_back(
            {tr("First level"), {}, tr("Where Marathon starts"), std::to_string(setup_.first_level), [this](int step) {
                 setup_.first_level = 1 + cycled(setup_.first_level - 1, step, allowed::first_level.high);
             }});
    }
    if (marathon.can_speed_up()) {
        items.push_back({tr("Speed up"),
                         {},
                         tr("In Marathon, pieces fall faster with each level"),
                         setup_.speeds_up ? tr("On") : tr("Off"),
                         [this](int) { setup_.speeds_up = !setup_.speeds_up; }});
    }
    return items;
}

Setup GameChooser::setup_for(Mode mode) const {
    Setup setup = setup_;
    setup.mode = setup.rule_set == RuleSet::contest ? Mode() : mode;
    const auto goal = goals_.find(mode);
    setup.goal =
        goal == goals_.end() || setup.rule_set == RuleSet::contest ? std::nullopt : std::optional(goal->second);
    if (!setup.has_levels()) setup.first_level = 1;
    setup.speeds_up = setup.speeds_up && setup.can_speed_up();
    return setup;
}

MenuItem GameChooser::game_item(Mode mode) {
    const ModeInfo& info = mode.row();
    const auto start = [this, mode] {
        setup_.mode = mode;
        start_(chosen());
    };
    if (setup_.rule_set == RuleSet::contest) return {tr("Start"), start, info_of(RuleSet::contest).help.text()};
    MenuItem item{info.title.text(), start, info.help.text()};
    if (info.goal_choices().size() > 1) {
        const int goal = setup_for(mode).goal_lines();
        item.value = goal == no_limit ? tr("Endless") : lines_text(goal);
        item.on_adjust = [this, mode, goal](int step) {
            goals_[mode] = next_among(mode.row().goal_choices(), goal, step);
        };
    } else if (info.has_opponent) {
        static constexpr std::array numbers{1, 2, 3, 4, 5, Opponent{Opponent::Kind::a_friend}.number()};
        const Opponent now = setup_.opponent;
        item.value = now.kind == Opponent::Kind::a_friend ? tr("A friend") : ladder[now.level - 1].name.text();
        item.on_adjust = [this, now](int step) {
            setup_.opponent = Opponent::numbered(next_among(numbers, now.number(), step));
        };
    }
    return item;
}

void GameChooser::cycle_rules(int step) {
    const std::vector<Setup> choices = all_rule_choices();
    const auto now = std::ranges::find_if(choices, [this](const Setup& choice) {
        return choice.rule_set == setup_.rule_set &&
               (choice.rule_set != RuleSet::contest || choice.contest_level == setup_.contest_level);
    });
    const Setup& next =
        choices[cycled(static_cast<int>(now - choices.begin()), step, static_cast<int>(choices.size()))];
    setup_.rule_set = next.rule_set;
    setup_.contest_level = next.contest_level;
}

}  // namespace tetris::ui
