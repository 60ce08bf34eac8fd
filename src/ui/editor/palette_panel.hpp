#pragma once

#include "art/drawing.hpp"
#include "core/color_spaces.hpp"
#include "draw/frame.hpp"
#include "ui/editor/toolbox.hpp"

namespace tetris::ui {

/// The editor's swatches, a page at a time, and sliders for the hue, saturation and brightness of the chosen one.
class PalettePanel {
public:
    PalettePanel(Drawing& drawing, Toolbox& tools) : drawing_(drawing), tools_(tools) {}

    /// Cuts its place from the top of `column`.
    void draw(Frame& frame, Rect& column);
    void turn_pages(int count);
    /// Chooses a copy of the chosen colour, which can be changed without recolouring any cell.
    void add_color();
    void on_drag_end();
    /// Where the swatches were last drawn.
    [[nodiscard]] Rect swatches() const { return swatches_; }

private:
    [[nodiscard]] int page_count() const;
    void draw_heading(Frame& frame, Rect line);
    void draw_swatches(Frame& frame, Rect& column);
    void draw_slider(Frame& frame, Rect bar, std::size_t part);

    Drawing& drawing_;
    Toolbox& tools_;
    int page_ = 0;
    int followed_ = 0;  ///< The chosen colour that the page was last turned to.
    Rect swatches_;
    Hsv sliders_{};  ///< Kept apart from the colour, which forgets its hue when it turns grey.
    bool is_sliding_ = false;
};

}  // namespace tetris::ui
