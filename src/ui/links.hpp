#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "media/link.hpp"
#include "ui/shell.hpp"

namespace tetris::ui {

/// Work that is too large for a link is saved as a file named `stem`. A problem becomes a message.
void copy_link(Shell& shell, const LinkedWork& work, const std::filesystem::path& stem = {});
/// Adds the key for that, if a site is known.
void offer_link(const Shell& shell, std::vector<Hint>& hints, std::function<void()> copy);

}  // namespace tetris::ui
