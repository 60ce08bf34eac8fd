#include "outside/bot_program.hpp"

#include <algorithm>
#include <vector>

#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::outside {
namespace {

namespace fs = std::filesystem;

/// Far more than anyone writes, even with weights pasted in.
constexpr std::size_t largest_source = 64 * mebibyte;

/// Any other Python file is taken for a controller, however broken, so that its author gets a controller's hints.
bool speaks_tbp(const fs::path& file) {
    if (!has_extension(file, ".py")) return true;
    if (is_controller(file)) return false;
    const std::string source = read_file(file, largest_source);
    const bool is_program =
        source.starts_with("#!") && (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    return is_program || source.find("suggest") != std::string::npos;
}

/// Every pupil's file has the same name, so such a bot is called after its folder.
std::string name_of_bot(const fs::path& file) {
    if (file.stem() != "block_controller") return text_of(file.stem());
    const fs::path folder = file.parent_path();
    return text_of((folder.filename() == "game_manager" ? folder.parent_path() : folder).filename());
}

}  // namespace

std::optional<fs::path> controller_in(const fs::path& folder) {
    constexpr int most_levels = 3;
    std::error_code ignored;
    std::vector<fs::path> level{folder};
    for (int depth = 0; depth < most_levels; ++depth) {
        std::vector<fs::path> found;
        std::vector<fs::path> below;
        for (const fs::path& place : level) {
            for (const fs::path& file : {place / "block_controller.py", place / "game_manager/block_controller.py"}) {
                if (fs::is_regular_file(file, ignored)) found.push_back(file);
            }
            for (const fs::directory_entry& entry : fs::directory_iterator(place, ignored)) {
                if (entry.is_directory(ignored) && !text_of(entry.path().filename()).starts_with('.'))
                    below.push_back(entry.path());
            }
        }
        std::ranges::sort(found);
        if (found.size() > 1 && depth > 0)
            throw Error(tr("{0} holds several bots, such as {1} and {2}; name one", text_of(folder), text_of(found[0]),
                           text_of(found[1])));
        if (!found.empty()) return found.front();
        level = std::move(below);
    }
    return std::nullopt;
}

bool is_controller(const fs::path& file) {
    if (text_of(file.filename()).starts_with("block_controller")) return true;
    // Not a phrase: names in Python.
    const std::string source = read_file(file, largest_source);
    return source.find("GetNextMove") != std::string::npos || source.find("BLOCK_CONTROLLER") != std::string::npos;
}

BotProgram find_bot(const fs::path& path, const BotOptions& options) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) throw Error(tr("there is no bot at {0}", text_of(path)));
    const std::optional<fs::path> found = fs::is_directory(path, ignored) ? controller_in(path) : path;
    if (!found) throw Error(tr("{0} has no block_controller.py", text_of(path)));
    const fs::path file = fs::absolute(*found).lexically_normal();
    return {speaks_tbp(file) ? BotProgram::Kind::tbp : BotProgram::Kind::controller, file, name_of_bot(file), options};
}

}  // namespace tetris::outside
