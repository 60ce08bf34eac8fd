#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "draw/stage.hpp"
#include "game/setup.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

/// What a key or a controller button can be bound to: the game's buttons, in their order, and then these.
inline constexpr std::size_t pause_action = button_count;
inline constexpr std::size_t restart_action = button_count + 1;
inline constexpr std::array<std::string_view, button_count + 2> action_names{
    "left", "right", "soft_drop", "hard_drop", "turn", "turn_back", "half_turn", "hold", "pause", "restart"};

/// The one name of each on every screen.
inline constexpr std::array action_labels{
    Phrase("Left"),      Phrase("Right"),     Phrase("Soft drop"), Phrase("Hard drop"), Phrase("Turn"),
    Phrase("Turn back"), Phrase("Half turn"), Phrase("Hold"),      Phrase("Pause"),     Phrase("Restart")};
static_assert(action_labels.size() == action_names.size());

/// For each action, its SDL scancodes or its SDL controller buttons.
using Bindings = std::array<std::vector<int>, action_names.size()>;

Bindings default_keys();
/// Z and X turn, and C holds.
Bindings guideline_keys();
Bindings default_buttons();
/// For two players at one keyboard.
Bindings default_left_keys();
Bindings default_right_keys();

/// Those that the arrows step through, for the window and for a clip. Any other can be typed.
inline constexpr std::array offered_backgrounds{rgb(0x161A26), rgb(0x000000), rgb(0x202020), rgb(0x10241E),
                                                rgb(0x261824), rgb(0xE9E6DE), rgb(0xFFFFFF)};

struct Settings {
    std::string name;  ///< Empty for the name that the system knows the user by.
    int repeat_delay_ms = Handling{}.repeat_delay_ms;
    int repeat_rate_ms = Handling{}.repeat_rate_ms;
    int soft_drop_ms = Handling{}.soft_drop_ms;

    int field_width = Rules{}.width;
    int field_height = Rules{}.visible_rows;
    std::optional<int> drop_interval_ms;
    std::optional<int> lock_delay_ms;
    std::optional<int> side_step_ms;

    int cell_size = Look{}.cell_size;
    int preview_cell_size = Look{}.preview_cell_size;
    int frame_cap = 60;
    Color background = rgb(0x161A26);
    bool ghost = true;
    bool piece_marks = false;
    bool reduced_motion = false;
    int music_volume = 40;
    int effects_volume = 70;

    Bindings keys = default_keys();
    Bindings buttons = default_buttons();
    Bindings left_keys = default_left_keys();
    Bindings right_keys = default_right_keys();

    int repeat_pause_ms = Handling{}.repeat_pause_ms;
    bool early_turn = false;
    bool early_hold = false;
    int tune = 0;                      ///< 0 has them take turns.
    std::optional<Language> language;  ///< Empty follows the system.
    bool skill_figures = false;
    std::string site;  ///< Where the game is on the web, for links.
    bool scenery = true;
    int block_style = 0;  ///< A `Finish`.
    // The second of two friends may have handling of their own.
    bool second_has_own_handling = false;
    int second_repeat_delay_ms = Handling{}.repeat_delay_ms;
    int second_repeat_rate_ms = Handling{}.repeat_rate_ms;
    int second_soft_drop_ms = Handling{}.soft_drop_ms;
    int second_repeat_pause_ms = Handling{}.repeat_pause_ms;
    bool second_early_turn = false;
    bool second_early_hold = false;

    [[nodiscard]] Look look() const {
        return {cell_size,
                preview_cell_size,
                ghost,
                piece_marks,
                reduced_motion,
                skill_figures,
                static_cast<Finish>(block_style)};
    }
    [[nodiscard]] Handling handling(std::size_t seat = 0) const {
        if (seat == 1 && second_has_own_handling) {
            return {second_repeat_delay_ms, second_repeat_rate_ms, second_soft_drop_ms,
                    second_repeat_pause_ms, second_early_turn,     second_early_hold};
        }
        return {repeat_delay_ms, repeat_rate_ms, soft_drop_ms, repeat_pause_ms, early_turn, early_hold};
    }
    /// Adds the handling and, outside the contest, those changes to the rules that `setup` does not make itself.
    [[nodiscard]] Setup applied_to(Setup setup) const;
    bool operator==(const Settings&) const = default;
};

enum class SettingsPage : std::uint8_t { player, look, rules, two_players, keys, controller };

/// One setting, described once for the file and for the screen.
struct SettingInfo {
    /// An empty optional number follows the rule set.
    using Field = std::variant<int Settings::*, std::optional<int> Settings::*, bool Settings::*, Color Settings::*,
                               std::string Settings::*, std::optional<Language> Settings::*>;

    SettingsPage page;
    std::string_view key;
    Phrase label;
    Field field;
    Phrase help;
    Range range{0, 0};
    int step = 1;
    std::span<const Phrase> choices;  ///< What the screen calls each number from 0, if they are not amounts.
};

/// All settings but the bindings.
std::span<const SettingInfo> all_settings();

}  // namespace tetris::ui
