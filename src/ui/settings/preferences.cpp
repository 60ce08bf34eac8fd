#include "ui/settings/preferences.hpp"

#include <random>

#include "media/host.hpp"
#include "tetris/core/error.hpp"
#include "ui/settings/settings_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void Preferences::change_to(const Settings& changed) {
    if (!before_unsaved_changes) before_unsaved_changes = settings;
    if (changed.language != settings.language) language.reset();
    settings = changed;
    apply_language();
    if (!file) throw Error(tr("settings last only until you quit: there is no file to keep them in"));
    settings = save_settings(*file, *before_unsaved_changes, changed);
    before_unsaved_changes.reset();
}

Setup Preferences::new_game(const Setup& base) const {
    Setup game = settings.applied_to(base);
    game.seed = seed ? *seed : std::random_device()();
    return game;
}

std::string Preferences::player_name() const {
    if (user_name) return *user_name;
    if (!settings.name.empty()) return settings.name;
    const std::string name = host().user_name();
    return name.empty() ? tr("Player") : name;
}

}  // namespace tetris::ui
