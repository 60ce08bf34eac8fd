#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// What is missing keeps its default. Throws `Error`, naming a bad value and its range.
Settings parse_settings(std::string_view text, std::vector<std::string>& warnings);
/// JSON with a comment on each setting.
std::string format_settings(const Settings& settings);

/// The defaults if there is no such file. Throws `Error`, naming the file.
Settings load_settings(const std::filesystem::path& file, std::vector<std::string>& warnings);
/// Writes what differs between `before` and `after` into the file, and keeps all else in it. Returns what it then
/// holds, with any edits made by hand meanwhile. Throws `Error`, and leaves the file alone, if it is broken.
Settings save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after);

}  // namespace tetris::ui
