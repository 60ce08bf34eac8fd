#pragma once

#include "ui/shell.hpp"

namespace tetris::ui {

/// Takes the settings, scores, progress, lessons, art, drafts and replays in `folder`, from another copy of the
/// program, into the user's own. Nothing that is there is lost. It tells how that went.
void read_in(Shell& shell, const std::filesystem::path& folder);

}  // namespace tetris::ui
