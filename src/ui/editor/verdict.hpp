#pragma once

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "ui/editor/editor_model.hpp"

namespace tetris::ui {

/// What the drawing would take to paint: figures and remarks in `column`, and marks on the rows that cannot exist.
void draw_verdict(Frame& frame, Rect column, const FieldView& field, const EditorModel& model);
/// Likewise for a mural, in a line that is cut from the top of `area`.
void draw_mural_verdict(Frame& frame, Rect& area, const EditorModel& model);

}  // namespace tetris::ui
