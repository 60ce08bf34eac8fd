#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "tetris/game/rules.hpp"
#include "words/catalogue.hpp"

// All that tells one mode or rule set from another. Menus, flags, files and score tables read these two tables.

namespace tetris {

enum class Mode : std::uint8_t { marathon, sprint, ultra, zen, dig, versus, practice };
enum class RuleSet : std::uint8_t { modern, classic, contest };
enum class Ranking : std::uint8_t { by_score, by_time, none };

inline constexpr int no_limit = -1;

struct ModeInfo {
    Mode value;
    std::string_view name;  ///< As written in files and on the command line.
    Phrase title;
    Phrase help;
    /// The numbers of lines that it can be played to, the usual one first. A 0 is no choice.
    std::array<int, 3> goals{no_limit};
    std::optional<std::chrono::seconds> time_limit;
    Ranking ranking = Ranking::by_score;
    bool levels_rise = false;
    bool wipes_on_top_out = false;
    bool digs = false;  ///< The goal counts rows of garbage.

    [[nodiscard]] constexpr std::span<const int> goal_choices() const {
        return {goals.begin(), std::ranges::find(goals, 0)};
    }
};

inline constexpr std::array modes{
    ModeInfo{.value = Mode::marathon,
             .name = "marathon",
             .title = Phrase("Marathon"),
             .help = Phrase("Score all you can while the pieces speed up"),
             .goals = {150, no_limit},
             .levels_rise = true},
    ModeInfo{.value = Mode::sprint,
             .name = "sprint",
             .title = Phrase("Sprint"),
             .help = Phrase("Clear the lines as fast as you can"),
             .goals = {40, 100, 20},
             .ranking = Ranking::by_time},
    ModeInfo{.value = Mode::ultra,
             .name = "ultra",
             .title = Phrase("Ultra"),
             .help = Phrase("Score all you can in two minutes"),
             .time_limit = std::chrono::minutes(2)},
    ModeInfo{.value = Mode::zen,
             .name = "zen",
             .title = Phrase("Zen"),
             .help = Phrase("No clock, no speeding up and no end"),
             .wipes_on_top_out = true},
    ModeInfo{.value = Mode::dig,
             .name = "dig",
             .title = Phrase("Dig"),
             .help = Phrase("Race down through rows of garbage"),
             .goals = {10, 18, 100},
             .ranking = Ranking::by_time,
             .digs = true},
    ModeInfo{.value = Mode::versus,
             .name = "versus",
             .title = Phrase("Versus"),
             .help = Phrase("Bury the bot or a friend in garbage; first to two wins"),
             .ranking = Ranking::none},
    ModeInfo{.value = Mode::practice,
             .name = "practice",
             .title = Phrase("Practice"),
             .help = Phrase("Undo, draw on the field, choose the pieces and ask the bot"),
             .ranking = Ranking::none,
             .wipes_on_top_out = true},
};

struct RuleSetInfo {
    RuleSet value;
    std::string_view name;
    Phrase title;
    Phrase help;
};

inline constexpr std::array rule_sets{
    RuleSetInfo{RuleSet::modern, "modern", Phrase("Modern"), Phrase("Hold, wall kicks, T-spins and combos")},
    RuleSetInfo{RuleSet::classic, "classic", Phrase("Classic"), Phrase("One way to turn, no kicks and no hold")},
    RuleSetInfo{RuleSet::contest, "contest", Phrase("Contest"), Phrase("The field, pieces and score of seigot/tetris")},
};

constexpr const ModeInfo& info_of(Mode mode) { return *std::ranges::find(modes, mode, &ModeInfo::value); }
constexpr const RuleSetInfo& info_of(RuleSet rule_set) {
    return *std::ranges::find(rule_sets, rule_set, &RuleSetInfo::value);
}

}  // namespace tetris
