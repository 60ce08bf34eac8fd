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
/// Throws `Error`, and leaves the file alone, if it has been broken since it was loaded.
void save_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace tetris::ui
