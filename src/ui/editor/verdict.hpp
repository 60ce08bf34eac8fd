#pragma once

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// What the drawing would take to paint: figures and remarks in `column`, and marks on the rows that cannot exist.
void draw_verdict(Frame& frame, Rect column, const FieldView& field, const Document& document);
/// Likewise for a mural, in a line that is cut from the top of `area`.
void draw_mural_verdict(Frame& frame, Rect& area, const Document& document);

}  // namespace tetris::ui
