#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// The settings in force, where they are kept, and what the command line puts before them.
struct Preferences {
    Settings settings;
    std::optional<std::filesystem::path> file;  ///< Empty if changes cannot be kept.
    std::optional<std::uint64_t> seed;          ///< Without it, each game gets a new one.
    std::optional<std::string> user_name;
    bool swap_up_and_space = false;    ///< The "gamepad" mode of seigot/tetris.
    std::optional<Language> language;  ///< It lasts until the setting is changed.
    Language system_language = Language::english;

    std::optional<Settings> before_unsaved_changes;
    std::optional<std::string> own_site;  ///< In a browser, where the page came from.

    /// Applies and saves them. Throws `Error` if they could only be applied.
    void change_to(const Settings& changed);

    void apply_language() const { use_language(language.value_or(settings.language.value_or(system_language))); }

    /// `base` with the settings applied and a seed chosen.
    [[nodiscard]] Setup new_game(const Setup& base) const;
    [[nodiscard]] std::string player_name() const;
    /// What links begin with. Empty if none is set.
    [[nodiscard]] std::string site() const { return own_site.value_or(settings.site); }
};

}  // namespace tetris::ui
