#pragma once

#include <cstdint>
#include <optional>

#include "art/drawing.hpp"
#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/editor/viewport.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// Shows the drawing, with its source under it and the tools' marks over it.
class Easel {
public:
    explicit Easel(const Document& document) : document_(document), drawing_(document.drawing()) {}

    void draw_field(Frame& frame, const FieldView& field);
    /// A well or a mural.
    void draw_wide(Frame& frame, Rect area);
    /// The mirrors' axes, the selection and the cursor.
    void draw_marks(Frame& frame, const Toolbox& tools, std::optional<Point> cursor) const;

    /// As it was last drawn.
    Viewport& view() { return view_; }
    [[nodiscard]] bool has_underlay() const {
        return document_.file().conversion && document_.file().conversion->chosen.subject.width() > 0;
    }

    bool shows_underlay = false;

private:
    [[nodiscard]] Color paper() const;
    [[nodiscard]] Rect whole() const { return view_.rect_of({{}, drawing_.size().x, drawing_.size().y}); }
    void draw_underlay(Frame& frame) const;
    void draw_cells(Frame& frame) const;
    void draw_lines(Frame& frame) const;
    void draw_box(Frame& frame, Rect rect, Color color, int thickness) const;

    const Document& document_;
    const Drawing& drawing_;
    Viewport view_;
};

}  // namespace tetris::ui
