#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tetris/art/script.hpp"

namespace tetris {

struct LoadedArt {
    Artwork artwork;
    std::vector<std::string> warnings;  ///< Oddities that were accepted.
};

/// Reads a plain script or a mural. Throws `Error`, naming the line, key or entry at fault.
LoadedArt parse_art(std::string_view text);
/// As `parse_art`, with the file's name in every message.
LoadedArt load_art(const std::filesystem::path& file);

/// Strict JSON with all seven colours and one entry a line.
std::string format_art(const Artwork& artwork);
/// Replaces the file whole or not at all. Throws `Error`, also for an artwork that `load_art` would refuse.
void save_art(const std::filesystem::path& file, const Artwork& artwork);

}  // namespace tetris
