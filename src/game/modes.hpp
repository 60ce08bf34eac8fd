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

enum class RuleSet : std::uint8_t { modern, classic, contest };
enum class Ranking : std::uint8_t { by_score, by_time, none };

inline constexpr int no_limit = -1;

struct ModeInfo {
    std::string_view name;  ///< As written in files and on the command line.
    Phrase title;
    Phrase help;
    /// The numbers of lines that it can be played to, the usual one first. A 0 is no choice.
    std::array<int, 3> goals{no_limit};
    std::optional<std::chrono::seconds> time_limit;
    Ranking ranking = Ranking::by_score;
    bool levels_rise = false;
    bool wipes_on_top_out = false;
    bool digs = false;          ///< The goal counts rows of garbage.
    bool has_opponent = false;  ///< Clears send garbage, and the game goes in rounds.
    bool is_editable = false;   ///< The player may undo, draw on the field and choose the pieces. There is no clock.
    bool is_painting = false;   ///< It is played for a picture, and not for points.

    [[nodiscard]] constexpr std::span<const int> goal_choices() const {
        return {goals.begin(), std::ranges::find(goals, 0)};
    }
};

inline constexpr std::array modes{
    ModeInfo{.name = "marathon",
             .title = Phrase("Marathon"),
             .help = Phrase("Score all you can while the pieces speed up"),
             .goals = {150, no_limit},
             .levels_rise = true},
    ModeInfo{.name = "sprint",
             .title = Phrase("Sprint"),
             .help = Phrase("Clear the lines as fast as you can"),
             .goals = {40, 100, 20},
             .ranking = Ranking::by_time},
    ModeInfo{.name = "ultra",
             .title = Phrase("Ultra"),
             .help = Phrase("Score all you can in two minutes"),
             .time_limit = std::chrono::minutes(2)},
    ModeInfo{.name = "zen",
             .title = Phrase("Zen"),
             .help = Phrase("No clock, no speeding up and no end"),
             .wipes_on_top_out = true},
    ModeInfo{.name = "dig",
             .title = Phrase("Dig"),
             .help = Phrase("Race down through rows of garbage"),
             .goals = {10, 18, 100},
             .ranking = Ranking::by_time,
             .digs = true},
    ModeInfo{.name = "versus",
             .title = Phrase("Versus"),
             .help = Phrase("Bury a friend in garbage, or climb a ladder of five bots"),
             .ranking = Ranking::none,
             .has_opponent = true},
    ModeInfo{.name = "practice",
             .title = Phrase("Practice"),
             .help = Phrase("Undo, draw on the field, choose the pieces and ask the bot"),
             .ranking = Ranking::none,
             .wipes_on_top_out = true,
             .is_editable = true},
};

/// No menu lists this one, since it needs a picture. Its rules are Zen's, and a replay knows it as Zen with colours.
inline constexpr ModeInfo painting_mode{.name = "zen",
                                        .title = Phrase("Fair painting"),
                                        .help = Phrase("Build a picture yourself, from a random bag, with hints"),
                                        .wipes_on_top_out = true,
                                        .is_painting = true};

/// Stands for a row of `modes`, or for one like it.
class Mode {
public:
    constexpr Mode() = default;
    constexpr explicit Mode(const ModeInfo& row) : row_(&row) {}
    /// A name that is not in the table does not compile.
    consteval explicit Mode(const char* name)
        : row_(&modes.at(std::ranges::find(modes, name, &ModeInfo::name) - modes.begin())) {}

    [[nodiscard]] constexpr const ModeInfo& row() const { return *row_; }
    auto operator<=>(const Mode&) const = default;

private:
    const ModeInfo* row_ = modes.data();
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

constexpr const RuleSetInfo& info_of(RuleSet rule_set) {
    return *std::ranges::find(rule_sets, rule_set, &RuleSetInfo::value);
}

}  // namespace tetris
