#include "io/system/folders.hpp"

#include <memory>

#include <SDL_error.h>
#include <SDL_filesystem.h>

#include "io/system/file_names.hpp"
#include "io/system/files.hpp"

namespace tetris {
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

fs::path find_art_file(const fs::path& file) {
    std::error_code ignored;
    if (fs::exists(file, ignored) || file.lexically_normal().parent_path() != "config/art") return file;
    const fs::path shipped = shipped_art_folder() / file.filename();
    return fs::exists(shipped, ignored) ? shipped : file;
}

fs::path user_folder() {
    fs::path folder = take_path(SDL_GetPrefPath(nullptr, "tetris"));
    if (folder.empty()) throw Error(std::string("there is no folder to keep your files in: ") + SDL_GetError());
    return folder;
}

fs::path make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error(text_of(folder) + ": cannot create the folder: " + error.message());
    return folder;
}

}  // namespace tetris
