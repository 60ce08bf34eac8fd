#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/range.hpp"
#include "game/input.hpp"
#include "game/modes.hpp"
#include "tetris/core/color.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

/// The hues that players know, softened.
inline constexpr Palette play_palette{
    {rgb(0x4CC9E0), rgb(0xF29A4A), rgb(0x5580EC), rgb(0xB074E6), rgb(0xF2D056), rgb(0x68CC78), rgb(0xEA6470)}};

/// A player's changes to a rule set. An empty value keeps the rule.
struct RuleChanges {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> drop_interval_ms;
    std::optional<int> lock_delay_ms;
    std::optional<int> side_step_ms;
    std::optional<int> queue_length;  ///< The falling piece included.
    std::optional<int> piece_limit;   ///< May be `no_limit`.
    std::optional<int> time_limit_s;  ///< May be `no_limit`.
    bool hate = false;

    bool operator==(const RuleChanges&) const = default;
};

/// For what knows only one size of field, whatever the settings ask for.
inline constexpr RuleChanges usual_field{.width = 10, .height = 20};

/// Who has the second seat, in a mode that has one.
struct Opponent {
    enum class Kind : std::uint8_t { a_friend, nobody, bot };
    static constexpr int strongest = 5;

    Kind kind = Kind::bot;
    int level = 1;           ///< The bot's level, from the weakest up.
    int pace_percent = 100;  ///< Of that level's own pace.

    /// In files, -1 is a friend, 0 is nobody, and the rest are the bot's levels.
    static constexpr Opponent numbered(int number) {
        return number > 0 ? Opponent{Kind::bot, number} : Opponent{number < 0 ? Kind::a_friend : Kind::nobody};
    }
    [[nodiscard]] constexpr int number() const { return kind == Kind::bot ? level : kind == Kind::a_friend ? -1 : 0; }

    bool operator==(const Opponent&) const = default;
};

struct OpponentInfo {
    Phrase name;
    Phrase help;
};

/// The bot's levels, from the weakest up.
inline constexpr std::array<OpponentInfo, Opponent::strongest> ladder{{
    {Phrase("Dozy"), Phrase("Takes any line, and makes mistakes")},
    {Phrase("Hopper"), Phrase("Builds for four lines, but never looks ahead")},
    {Phrase("Rusty"), Phrase("Builds for four lines, three pieces ahead")},
    {Phrase("Sage"), Phrase("Plays for T-spins, four pieces ahead")},
    {Phrase("Ember"), Phrase("Plays for T-spins, through the whole queue")},
}};

/// The values that the command line, the settings and replays accept.
namespace allowed {
inline constexpr Range width{4, Stack::max_width};
inline constexpr Range height{8, 40};
inline constexpr Range drop_interval_ms{1, 3'600'000};
inline constexpr Range lock_delay_ms{0, 10'000};
inline constexpr Range side_step_ms{1, 2000};
inline constexpr Range queue_length{1, 1000};
inline constexpr Range piece_limit{no_limit, 1'000'000'000};
inline constexpr Range time_limit_s{no_limit, 1'000'000'000};
inline constexpr Range contest_level{0, max_contest_level};
inline constexpr Range first_level{1, 15};
inline constexpr Range opponent{-1, Opponent::strongest};
inline constexpr Range pace_percent{25, 200};
inline constexpr Range wins_needed{1, 7};
inline constexpr Range repeat_delay_ms{0, 2000};
inline constexpr Range repeat_rate_ms{0, 2000};
inline constexpr Range soft_drop_ms{0, 2000};
inline constexpr Range repeat_pause_ms{0, 500};
}  // namespace allowed

inline constexpr int usual_wins_needed = 2;

/// All that is chosen before a game starts. With the inputs, it decides the whole game.
struct Setup {
    RuleSet rule_set = RuleSet::modern;
    Mode mode;
    int contest_level = 1;  ///< The contest has levels in place of every mode but Practice.
    RuleChanges changes;
    Handling handling;
    std::uint64_t seed = 0;
    std::optional<Palette> palette;  ///< In place of the usual colours. It changes nothing but the look.
    std::optional<int> goal;         ///< One of the mode's goals, in place of the usual one.
    int first_level = 1;             ///< Counts only in a mode whose levels rise.
    bool speeds_up = false;          ///< Whether classic rules speed up with the level. The others always do.
    Opponent opponent;
    bool is_by_steps = false;              ///< A contest level as a controller plays it: see `ControllerSteps`.
    std::array<std::string, 2> bot_names;  ///< Of the outside bot at each seat, if there is one.
    int wins_needed = usual_wins_needed;   ///< How many rounds win a game of Versus.

    /// The row of `modes` that applies.
    [[nodiscard]] const ModeInfo& kind() const { return is_contest() ? Mode().row() : mode.row(); }
    [[nodiscard]] int goal_lines() const { return goal.value_or(kind().goals[0]); }
    [[nodiscard]] bool has_usual_goal() const { return goal_lines() == kind().goals[0]; }
    [[nodiscard]] bool has_levels() const { return rule_set != RuleSet::contest && kind().levels_rise; }
    [[nodiscard]] bool can_speed_up() const { return rule_set == RuleSet::classic && has_levels(); }
    [[nodiscard]] std::size_t seats() const {
        return kind().has_opponent && opponent.kind != Opponent::Kind::nobody ? 2 : 1;
    }
    /// Rounds can be drawn, but not for ever.
    [[nodiscard]] int most_rounds() const { return 2 * wins_needed + 1; }
    [[nodiscard]] bool is_between_friends() const { return seats() == 2 && opponent.kind == Opponent::Kind::a_friend; }
    /// Whether the opponent is one of the `ladder`.
    [[nodiscard]] bool faces_our_bot() const { return seats() == 2 && !is_between_friends() && bot_names[1].empty(); }
    /// Whether it is one of the contest's levels.
    [[nodiscard]] bool is_contest() const { return rule_set == RuleSet::contest && !mode.row().is_editable; }
    [[nodiscard]] Rules rules() const;
    /// Such as "Marathon", "Classic Sprint 20" or "Contest level 2".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Ranking ranking() const { return kind().ranking; }
    /// Whether the changes leave every rule as it was.
    [[nodiscard]] bool is_standard() const;
    /// Whether the player has changed a rule. Unlike `is_standard`, this ignores what is no choice of rules: where the
    /// run stops, the stillness that a painting asks for, and the height that Practice takes from what it opens.
    [[nodiscard]] bool has_players_changes() const;

    bool operator==(const Setup&) const = default;
};

/// One setup for each rule set, and for the contest one for each level.
std::vector<Setup> all_rule_choices();
/// One setup for each mode that those rules can be played in.
std::vector<Setup> games_by(const Setup& rules);

}  // namespace tetris
