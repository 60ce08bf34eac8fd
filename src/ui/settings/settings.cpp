#include "ui/settings/settings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

namespace tetris::ui {

Bindings default_keys() {
    return {{{SDL_SCANCODE_LEFT},
             {SDL_SCANCODE_RIGHT},
             {SDL_SCANCODE_DOWN},
             {SDL_SCANCODE_SPACE},
             {SDL_SCANCODE_UP},
             {SDL_SCANCODE_X},
             {SDL_SCANCODE_A},
             {SDL_SCANCODE_Z, SDL_SCANCODE_C},
             {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE},
             {SDL_SCANCODE_R}}};
}

Bindings guideline_keys() {
    Bindings keys = default_keys();
    keys[static_cast<std::size_t>(Button::turn)] = {SDL_SCANCODE_X, SDL_SCANCODE_UP};
    keys[static_cast<std::size_t>(Button::turn_back)] = {SDL_SCANCODE_Z};
    keys[static_cast<std::size_t>(Button::hold)] = {SDL_SCANCODE_C};
    return keys;
}

Bindings default_buttons() {
    return {{{SDL_CONTROLLER_BUTTON_DPAD_LEFT},
             {SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
             {SDL_CONTROLLER_BUTTON_DPAD_DOWN},
             {SDL_CONTROLLER_BUTTON_DPAD_UP},
             {SDL_CONTROLLER_BUTTON_A},
             {SDL_CONTROLLER_BUTTON_B},
             {SDL_CONTROLLER_BUTTON_Y},
             {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
             {SDL_CONTROLLER_BUTTON_START},
             {SDL_CONTROLLER_BUTTON_BACK}}};
}

Setup Settings::applied_to(Setup setup) const {
    setup.handling = handling();
    if (setup.rule_set == RuleSet::contest) return setup;
    const auto fill_in = [](std::optional<int>& change, std::optional<int> setting) {
        if (!change) change = setting;
    };
    fill_in(setup.changes.width, field_width);
    fill_in(setup.changes.height, field_height);
    fill_in(setup.changes.drop_interval_ms, drop_interval_ms);
    fill_in(setup.changes.lock_delay_ms, lock_delay_ms);
    fill_in(setup.changes.side_step_ms, side_step_ms);
    return setup;
}

std::span<const SettingInfo> all_settings() {
    using S = Settings;
    using enum SettingsPage;
    static const std::vector<SettingInfo> all{
        {player, "name", "Name", &S::name, "Shown beside your high scores"},
        {player, "repeat_delay_ms", "Repeat delay", &S::repeat_delay_ms,
         "How long a side key is held before it repeats", allowed::repeat_delay_ms, 10},
        {player, "repeat_rate_ms", "Repeat rate", &S::repeat_rate_ms,
         "Time between repeats; 0 goes to the wall at once", allowed::repeat_rate_ms, 5},
        {player, "soft_drop_ms", "Soft drop", &S::soft_drop_ms, "Time for each row; 0 goes to the bottom at once",
         allowed::soft_drop_ms, 5},
        {player, "music_volume", "Music", &S::music_volume, "Volume in percent", {0, 100}, 10},
        {player, "effects_volume", "Sound effects", &S::effects_volume, "Volume in percent", {0, 100}, 10},
        {look, "ghost", "Ghost piece", &S::ghost, "Shows where the piece will land"},
        {look, "piece_marks", "Marks on pieces", &S::piece_marks,
         "A sign on each piece, for telling them apart without colour"},
        {look, "reduced_motion", "Reduced motion", &S::reduced_motion,
         "No flashes or trails, and a still title screen"},
        {look, "cell_size", "Cell size", &S::cell_size, "In pixels, at the size that the window opens with",
         Range{8, 96}, 2},
        {look, "preview_cell_size", "Preview cell size", &S::preview_cell_size, "The same for the hold and next boxes",
         Range{6, 48}, 2},
        {look, "frame_cap", "Frame cap", &S::frame_cap, "Most frames a second; a key press is always drawn at once",
         Range{10, 1000}, 10},
        {look, "background", "Background", &S::background, "The colour behind everything"},
        {rules, "field_width", "Field width", &S::field_width, "Games with changed rules do not enter the high scores",
         allowed::width},
        {rules, "field_height", "Field height", &S::field_height,
         "Games with changed rules do not enter the high scores", allowed::height},
        {rules, "drop_interval_ms", "Drop interval", &S::drop_interval_ms, "A fixed time for each row of gravity",
         allowed::drop_interval_ms, 50},
        {rules, "lock_delay_ms", "Lock delay", &S::lock_delay_ms, "How long a piece rests before it locks",
         allowed::lock_delay_ms, 50},
        {rules, "side_step_ms", "Side-step interval", &S::side_step_ms,
         "A fixed pace for held side keys, in place of delay and rate", allowed::side_step_ms, 10},
    };
    return all;
}

}  // namespace tetris::ui
