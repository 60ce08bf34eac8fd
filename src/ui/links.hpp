#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "media/link.hpp"
#include "ui/shell.hpp"

namespace tetris::ui {

/// Throws `Error`.
Artwork paint_sent_picture(const SentPicture& sent, const ReportProgress& report);

/// Plays what the link holds, and stores none of it. Throws `Error`.
void open_link(Shell& shell, std::string_view link);

/// Work that is too large for a link is saved as a file named `stem`. A problem becomes a message.
void copy_link(Shell& shell, const LinkedWork& work, const std::filesystem::path& stem = {});
/// Adds the key for that, if a site is known.
void offer_link(const Shell& shell, std::vector<Hint>& hints, std::function<void()> copy);

}  // namespace tetris::ui
