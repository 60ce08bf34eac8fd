#include "ui/launch.hpp"

#include <random>

#include <SDL_stdinc.h>

#include "words/catalogue.hpp"

namespace tetris::ui {

Setup Launch::new_game(const Setup& base) const {
    Setup game = settings.applied_to(base);
    game.seed = seed ? *seed : std::random_device()();
    return game;
}

std::string Launch::player_name() const {
    if (user_name) return *user_name;
    if (!settings.name.empty()) return settings.name;
    // Not a phrase: names in the environment.
    for (const char* const variable : {"USER", "USERNAME"}) {
        const char* const name = SDL_getenv(variable);
        if (name != nullptr && *name != '\0') return name;
    }

    return tr("Player");
}

}  // namespace tetris::ui
