#include "ui/title/game_chooser.hpp"

#include <algorithm>
#include <utility>

#include "ui/pages.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
std::vector<MenuItem> GameChooser::items() {
    std::vector<MenuItem> items{lessons_item()};
    for (const Setup& game : games_by(setup_)) items.push_back(game_item(game.mode));
    const RuleSetInfo& rule_set = info_of(setup_.rule_set);
    const Setup marathon = choices_.game_of(Mode("marathon"));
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
    for (MenuItem& item : items) {
        if (!item.on_adjust) continue;
        item.on_adjust = [this, adjust = item.on_adjust](int step) {
            adjust(step);
            shell_.keep_progress();
        };
    }
    return items;
}

MenuItem GameChooser::lessons_item() {
    MenuItem item{tr("Lessons"), [this] { open_lessons(shell_, shell_.progress.lessons.empty()); },
                  tr("From the first move to T-spins, openers and painting puzzles")};
    item.is_recommended = shell_.progress.lessons.empty();
    if (item.is_recommended) item.value = tr("New? Start here");
    return item;
}

MenuItem GameChooser::game_item(Mode mode) {
    const ModeInfo& info = mode.row();
    const auto start = [this, mode] {
        if (std::exchange(setup_.mode, mode) != mode) shell_.keep_progress();
        chosen().kind().has_opponent ? open_ladder(shell_) : open_game(shell_, chosen(), Player::person);
    };
    if (setup_.rule_set == RuleSet::contest) return {tr("Start"), start, info_of(RuleSet::contest).help.text()};
    MenuItem item{info.title.text(), start, info.help.text()};
    if (info.goal_choices().size() > 1) {
        const int goal = choices_.game_of(mode).goal_lines();
        item.value = goal == no_limit ? tr("Endless") : lines_text(goal);
        item.on_adjust = [this, mode, goal](int step) {
            choices_.goals[mode] = next_among(mode.row().goal_choices(), goal, step);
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
