#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "game/replay.hpp"
#include "io/system/files.hpp"

namespace tetris {

inline constexpr std::string_view replay_extension = ".replay";
inline constexpr std::size_t max_replay_size = 16 * mebibyte;
inline constexpr std::chrono::hours longest_replay{24};

/// Throws `Error`.
Replay parse_replay(std::string_view text);
std::string format_replay(const Replay& replay);
/// Throws `Error`, naming the file.
Replay load_replay(const std::filesystem::path& file);

}  // namespace tetris
