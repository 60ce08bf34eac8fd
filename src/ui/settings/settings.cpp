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

Bindings default_left_keys() {
    return {{{SDL_SCANCODE_A},
             {SDL_SCANCODE_D},
             {SDL_SCANCODE_S},
             {SDL_SCANCODE_W},
             {SDL_SCANCODE_G},
             {SDL_SCANCODE_F},
             {SDL_SCANCODE_T},
             {SDL_SCANCODE_Q}}};
}

Bindings default_right_keys() {
    return {{{SDL_SCANCODE_LEFT},
             {SDL_SCANCODE_RIGHT},
             {SDL_SCANCODE_DOWN},
             {SDL_SCANCODE_UP},
             {SDL_SCANCODE_PERIOD},
             {SDL_SCANCODE_COMMA},
             {SDL_SCANCODE_L},
             {SDL_SCANCODE_M}}};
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
    static constexpr std::array tunes{Phrase("In turn"), Phrase("Korobeiniki"), Phrase("Lanterns")};
    static constexpr std::array finishes{Phrase("Jewel"), Phrase("Plain"), Phrase("Neon")};
    static const std::vector<SettingInfo> all{
        {player, "name", Phrase("Name"), &S::name, Phrase("Shown beside your high scores")},
        {player, "repeat_delay_ms", Phrase("Repeat delay (DAS)"), &S::repeat_delay_ms,
         Phrase("How long a side key is held before it repeats"), allowed::repeat_delay_ms, 10},
        {player, "repeat_rate_ms", Phrase("Repeat rate (ARR)"), &S::repeat_rate_ms,
         Phrase("Time between repeats; 0 goes to the wall at once"), allowed::repeat_rate_ms, 5},
        {player, "soft_drop_ms", Phrase("Soft drop"), &S::soft_drop_ms,
         Phrase("Time for each row; 0 goes to the bottom at once"), allowed::soft_drop_ms, 5},
        {player, "repeat_pause_ms", Phrase("Pause after a drop (DAS cut)"), &S::repeat_pause_ms,
         Phrase("How long a held side key leaves the next piece alone"), allowed::repeat_pause_ms, 10},
        {player, "early_turn", Phrase("Early turn (IRS)"), &S::early_turn,
         Phrase("A turn key that is down when a piece appears turns it")},
        {player, "early_hold", Phrase("Early hold (IHS)"), &S::early_hold,
         Phrase("A hold key that is down when a piece appears holds it")},
        {player, "tune", Phrase("Tune"), &S::tune, Phrase("The first, the second, or each in turn"), Range{0, 2}, 1,
         tunes},
        {player, "music_volume", Phrase("Music"), &S::music_volume, Phrase("Volume in percent"), {0, 100}, 10},
        {player,
         "effects_volume",
         Phrase("Sound effects"),
         &S::effects_volume,
         Phrase("Volume in percent"),
         {0, 100},
         10},
        {player, "site", Phrase("Site for links"), &S::site,
         Phrase("The address of this game on the web; with it, Copy link is offered")},
        {look, "language", Phrase("Language"), &S::language, Phrase("The language of every screen and message")},
        {look, "block_style", Phrase("Blocks"), &S::block_style, Phrase("Jewel, plain or neon"), Range{0, 2}, 1,
         finishes},
        {look, "scenery", Phrase("Scenery"), &S::scenery, Phrase("A picture behind the field, which your lines build")},
        {look, "ghost", Phrase("Ghost piece"), &S::ghost, Phrase("Shows where the piece will land")},
        {look, "skill_figures", Phrase("Skill figures"), &S::skill_figures,
         Phrase("Shows pace, keys a piece and finesse faults while you play")},
        {look, "piece_marks", Phrase("Marks on pieces"), &S::piece_marks,
         Phrase("A sign on each piece, for telling them apart without colour")},
        {look, "reduced_motion", Phrase("Reduced motion"), &S::reduced_motion,
         Phrase("Nothing flies, shakes or slides, and the title screen is still")},
        {look, "cell_size", Phrase("Cell size"), &S::cell_size,
         Phrase("In pixels, at the size that the window opens with"), Range{8, 96}, 2},
        {look, "preview_cell_size", Phrase("Preview cell size"), &S::preview_cell_size,
         Phrase("The same for the hold and next boxes"), Range{6, 48}, 2},
        {look, "frame_cap", Phrase("Frame cap"), &S::frame_cap,
         Phrase("Most frames a second; a key press is always drawn at once"), Range{10, 1000}, 10},
        {look, "background", Phrase("Background"), &S::background, Phrase("The colour behind everything")},
        {rules, "field_width", Phrase("Field width"), &S::field_width,
         Phrase("Games with changed rules do not enter the high scores"), allowed::width},
        {rules, "field_height", Phrase("Field height"), &S::field_height,
         Phrase("Games with changed rules do not enter the high scores"), allowed::height},
        {rules, "drop_interval_ms", Phrase("Drop interval"), &S::drop_interval_ms,
         Phrase("A fixed time for each row of gravity"), allowed::drop_interval_ms, 50},
        {rules, "lock_delay_ms", Phrase("Lock delay"), &S::lock_delay_ms,
         Phrase("How long a piece rests before it locks"), allowed::lock_delay_ms, 50},
        {rules, "side_step_ms", Phrase("Side-step interval"), &S::side_step_ms,
         Phrase("A fixed pace for held side keys, in place of delay and rate"), allowed::side_step_ms, 10},
        {two_players, "second_has_own_handling", Phrase("Player 2 has own handling"), &S::second_has_own_handling,
         Phrase("If off, both use those of the Player page")},
        {two_players, "second_repeat_delay_ms", Phrase("Repeat delay (DAS)"), &S::second_repeat_delay_ms,
         Phrase("The same for player 2"), allowed::repeat_delay_ms, 10},
        {two_players, "second_repeat_rate_ms", Phrase("Repeat rate (ARR)"), &S::second_repeat_rate_ms,
         Phrase("The same for player 2"), allowed::repeat_rate_ms, 5},
        {two_players, "second_soft_drop_ms", Phrase("Soft drop"), &S::second_soft_drop_ms,
         Phrase("The same for player 2"), allowed::soft_drop_ms, 5},
        {two_players, "second_repeat_pause_ms", Phrase("Pause after a drop (DAS cut)"), &S::second_repeat_pause_ms,
         Phrase("The same for player 2"), allowed::repeat_pause_ms, 10},
        {two_players, "second_early_turn", Phrase("Early turn (IRS)"), &S::second_early_turn,
         Phrase("The same for player 2")},
        {two_players, "second_early_hold", Phrase("Early hold (IHS)"), &S::second_early_hold,
         Phrase("The same for player 2")},
    };
    return all;
}

}  // namespace tetris::ui
