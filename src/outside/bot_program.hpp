#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "core/range.hpp"

namespace tetris::outside {

inline constexpr Range allowed_think_limit_s{1, 600};

/// How outside bots are run.
struct BotOptions {
    std::filesystem::path python;  ///< Empty for the system's usual one.
    bool thinks_freely = false;    ///< Whether thinking takes no time on the game's clock.
    std::chrono::seconds think_limit{
        10};  ///< For one move. Five times the slowest real bot, and short enough to wait for.

    bool operator==(const BotOptions&) const = default;
};

/// A bot that is not ours, found on the disk.
struct BotProgram {
    enum class Kind : std::uint8_t { controller, tbp };
    Kind kind = Kind::controller;
    std::filesystem::path file;
    std::string name;
    BotOptions options;
};

/// The block_controller.py of a folder or a checkout, which may lie a level or two down, as it does in an unpacked zip.
std::optional<std::filesystem::path> controller_in(const std::filesystem::path& folder);
/// Whether the Python file looks like a controller. It is only read, and not run.
bool is_controller(const std::filesystem::path& file);

/// `path` is a controller, its folder, a checkout, or a program that speaks the Tetris Bot Protocol. Throws `Error`.
BotProgram find_bot(const std::filesystem::path& path, const BotOptions& options = {});

}  // namespace tetris::outside
