#include "cli/places.hpp"

#include <memory>

#include <SDL_error.h>
#include <SDL_filesystem.h>

#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"

namespace tetris::cli {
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

UserFolder find_user_folder() {
    if (const std::string chosen = environment_variable("TETRIS_HOME"); !chosen.empty()) {
        try {
            return UserFolder(make_folder(path_from(chosen)));
        } catch (const Error& error) {
            return UserFolder::missing(error.what());
        }
    }
    const fs::path folder = take_path(SDL_GetPrefPath(nullptr, "tetris"));
    return folder.empty() ? UserFolder::missing(SDL_GetError()) : UserFolder(folder);
}

}  // namespace tetris::cli
