#pragma once

#include "ui/editor/editor_work.hpp"
#include "ui/views/field_view.hpp"

namespace tetris::ui {

/// What the drawing would take to paint: figures and remarks in `column`, and marks on the rows that cannot exist.
void draw_verdict(Frame& frame, Rect column, const FieldView& field, const EditorWork& work);

}  // namespace tetris::ui
