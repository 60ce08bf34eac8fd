#include "desktop/places.hpp"

#include <memory>

#include <SDL_filesystem.h>

#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

namespace fs = std::filesystem;

fs::path take_path(char* from_sdl) {
    const std::unique_ptr<char, void (*)(void*)> owned(from_sdl, SDL_free);
    return owned ? path_from(owned.get()) : fs::path();
}

/// A build has its files beside the program, and an installed copy in ../share.
fs::path shipped(const char* in_build, const char* in_share) {
    const fs::path program_folder = take_path(SDL_GetBasePath());
    std::error_code ignored;
    return fs::exists(program_folder / in_build, ignored) ? program_folder / in_build
                                                          : (program_folder / "../share" / in_share).lexically_normal();
}

}  // namespace

fs::path shipped_art_folder() { return shipped("config/art", "tetris/config/art"); }

fs::path catalogue_folder() { return shipped("locale", "locale"); }

fs::path folder_to_browse() {
    std::error_code ignored;
    const fs::path home = home_folder();
    fs::path here = fs::current_path(ignored);
    if (home.empty()) return here;
    // A desktop starts a program in one of these.
    const bool is_default = !here.has_relative_path() || fs::equivalent(here, home, ignored) ||
                            fs::equivalent(here, take_path(SDL_GetBasePath()), ignored);
    if (!is_default) return here;
    // Not a phrase: a folder's name.
    const fs::path pictures = home / "Pictures";
    return fs::is_directory(pictures, ignored) ? pictures : home;
}

fs::path user_folder_path() {
    const auto under = [](const char* variable, const char* rest) {
        const std::string base = environment_variable(variable);
        return base.empty() ? fs::path() : path_from(base) / rest;
    };
    if (const std::string chosen = environment_variable("TETRIS_HOME"); !chosen.empty()) return path_from(chosen);
    // Not a phrase: folders. They are those of SDL_GetPrefPath, which cannot be asked without creating them.
#if defined(_WIN32)
    return under("APPDATA", "tetris");
#elif defined(__APPLE__)
    return under("HOME", "Library/Application Support/tetris");
#else
    const fs::path data = under("XDG_DATA_HOME", "tetris");
    return data.empty() ? under("HOME", ".local/share/tetris") : data;
#endif
}

UserFolder find_user_folder() {
    const fs::path folder = user_folder_path();
    if (folder.empty()) return UserFolder::missing(tr("set TETRIS_HOME to name one"));
    try {
        std::error_code ignored;
        if (!fs::is_directory(folder, ignored)) fs::permissions(make_folder(folder), fs::perms::owner_all, ignored);
        return UserFolder(folder);
    } catch (const Error& error) {
        return UserFolder::missing(error.what());
    }
}

}  // namespace tetris
