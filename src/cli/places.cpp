#include "cli/places.hpp"

#include <memory>

#include <SDL_error.h>
#include <SDL_filesystem.h>

#include "io/system/file_names.hpp"

namespace tetris::cli {
namespace {

namespace fs = std::filesystem;

fs::path take_path(char* from_sdl) {
    const std::unique_ptr<char, void (*)(void*)> owned(from_sdl, SDL_free);
    return owned ? path_from(owned.get()) : fs::path();
}

}  // namespace

fs::path shipped_art_folder() {
    const fs::path program_folder = take_path(SDL_GetBasePath());
    const fs::path in_build = program_folder / "config/art";
    std::error_code ignored;
    return fs::exists(in_build, ignored) ? in_build
                                         : (program_folder / "../share/tetris/config/art").lexically_normal();
}

UserFolder find_user_folder() {
    const fs::path folder = take_path(SDL_GetPrefPath(nullptr, "tetris"));
    return folder.empty() ? UserFolder::missing(SDL_GetError()) : UserFolder(folder);
}

}  // namespace tetris::cli
