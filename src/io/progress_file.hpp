#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/progress.hpp"
#include "io/system/folders.hpp"

namespace tetris {

/// Throws `Error`.
Progress parse_progress(std::string_view text);
std::string format_progress(const Progress& progress);

// In both, a damaged file is set aside with a line in `problems`, and any other trouble throws `Error`.

/// None if there is no file yet.
Progress load_progress(const UserFolder& folder, std::vector<std::string>& problems);
/// Adds it to the file, with its choices in place of those there.
void save_progress(const UserFolder& folder, const Progress& progress, std::vector<std::string>& problems);

}  // namespace tetris
