#pragma once

#include <filesystem>

#include "ui/app.hpp"

namespace tetris::ui {

/// Plays a script or a replay, and opens anything else in the editor. Throws `Error`.
void open_file(App& app, const std::filesystem::path& file);

}  // namespace tetris::ui
