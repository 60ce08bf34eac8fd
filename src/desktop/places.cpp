#include "desktop/places.hpp"

#include <cctype>
#include <iomanip>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>

#include <SDL_error.h>
#include <SDL_filesystem.h>
#include <SDL_misc.h>
#include <fmt/format.h>

#ifdef _WIN32
#include <shlobj.h>
#endif

#include "desktop/child_process.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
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

#if defined(_WIN32)

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const bool is_known = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name));
    const fs::path folder = is_known ? fs::path(name) : fs::path();
    CoTaskMemFree(name);
    return folder;
}

/// Explorer takes a path as it is, and would misread an escaped one that is not ASCII.
std::string address_of(const fs::path& folder) { return text_of(folder); }

#else

fs::path in_home(std::string_view name) { return home_folder().empty() ? fs::path() : home_folder() / path_from(name); }

std::string address_of(const fs::path& folder) {
    std::string address = "file://";
    for (const unsigned char byte : text_of(folder)) {
        const bool is_plain = byte == '/' || (byte < 0x80 && std::isalnum(byte) != 0);
        address += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return address;
}

#endif

#if !defined(_WIN32) && !defined(__APPLE__)

/// Desktops keep such folders in a file of lines like XDG_VIDEOS_DIR="$HOME/Vidéos". The last line for a key counts.
fs::path xdg_folder(const std::string& key, std::string_view usual_name) {
    const std::string chosen = environment_variable("XDG_CONFIG_HOME");
    fs::path folder = in_home(usual_name);
    std::istringstream lines;
    try {
        lines.str(read_file((chosen.empty() ? in_home(".config") : path_from(chosen)) / "user-dirs.dirs", mebibyte));
    } catch (const Error&) {
        return folder;
    }
    constexpr std::string_view home = "$HOME/";
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (!line.starts_with(key + '=')) continue;
        std::string value;
        std::istringstream(line.substr(key.size() + 1)) >> std::quoted(value);
        if (value.starts_with(home)) folder = in_home(value.substr(home.size()));
        if (value.starts_with('/')) folder = path_from(value);
    }
    return folder;
}

#endif

}  // namespace

// Not a phrase: folders.
#if defined(_WIN32)
fs::path videos_folder() { return known_folder(FOLDERID_Videos); }
fs::path pictures_folder() { return known_folder(FOLDERID_Pictures); }
#elif defined(__APPLE__)
fs::path videos_folder() { return in_home("Movies"); }
fs::path pictures_folder() { return in_home("Pictures"); }
#else
fs::path videos_folder() { return xdg_folder("XDG_VIDEOS_DIR", "Videos"); }
fs::path pictures_folder() { return xdg_folder("XDG_PICTURES_DIR", "Pictures"); }
#endif

void open_folder(const fs::path& folder) {
#if !defined(_WIN32) && !defined(__APPLE__)
    // SDL runs this program, and does not say if it is missing.
    if (!find_program("xdg-open")) throw Error(tr("showing {0} needs xdg-open, from xdg-utils", text_of(folder)));
#endif
    if (SDL_OpenURL(address_of(folder).c_str()) != 0) throw Error(text_of(folder) + ": " + SDL_GetError());
}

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
    const fs::path pictures = pictures_folder();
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
