#pragma once

#include "draw/frame.hpp"
#include "ui/exporter.hpp"

namespace tetris::ui {

/// How the export in the background is going, if there is one. Like a notice, it lies over the hint bar.
void draw_export_bar(Frame& frame, Rect hint_bar, Exporter& exporter);

}  // namespace tetris::ui
