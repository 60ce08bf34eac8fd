#pragma once

#include <string_view>

#include "media/link.hpp"
#include "ui/shell.hpp"

namespace tetris::ui {

/// Throws `Error`.
Artwork paint_sent_picture(const SentPicture& sent, const ReportProgress& report);

/// Plays what the link holds, and stores none of it. Throws `Error`.
void open_link(Shell& shell, std::string_view link);

}  // namespace tetris::ui
