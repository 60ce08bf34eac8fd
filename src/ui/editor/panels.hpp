#pragma once

#include <functional>
#include <span>
#include <string>

#include <SDL_keycode.h>

#include "art/drawing.hpp"
#include "core/color_spaces.hpp"
#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/input/controls.hpp"
#include "ui/studio/document.hpp"
#include "ui/widgets/icons.hpp"

namespace tetris::ui {

/// What the drawing would take to paint: figures and remarks in `column`, and marks on the rows that cannot exist.
void draw_verdict(Frame& frame, Rect column, const FieldView& field, const Document& document);
/// What a well or a mural would take to paint, in a line that is cut from the top of `area`.
void draw_wide_verdict(Frame& frame, Rect& area, const Document& document);

/// An icon to click, and the key that does the same.
struct ToolButton {
    Icon icon = Icon::pencil;
    std::string name;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool shift = false;
    std::function<void()> action;  ///< Empty while it is of no use.
    bool is_on = false;
};

/// Rows of four icons, cut from the top of `column`. Over them stand the name and key of the one under the mouse, or
/// else of the first that is on.
void draw_tool_panel(Frame& frame, Rect& column, std::span<const ToolButton> buttons);

/// The same in rows as wide as `area`, cut from its bottom. Those that are of no use are left out.
void draw_tool_strip(Frame& frame, Rect& area, std::vector<ToolButton> buttons);
/// Works the button that has this key. Of several that share it, each press takes the next.
bool press_tool_button(std::span<const ToolButton> buttons, const Press& press);

/// The editor's swatches, a page at a time, and sliders for the hue, saturation and brightness of the chosen one.
class PalettePanel {
public:
    PalettePanel(Drawing& drawing, Toolbox& tools) : drawing_(drawing), tools_(tools) {}

    /// Cuts its place from the top of `column`.
    void draw(Frame& frame, Rect& column);
    /// One line of swatches cut from the bottom of `area`. A second tap on the chosen one brings out the sliders.
    void draw_strip(Frame& frame, Rect& area);
    void turn_pages(int count);
    /// Chooses a copy of the chosen colour, which can be changed without recolouring any cell.
    void add_color();
    void on_drag_end();
    /// Where the swatches were last drawn.
    [[nodiscard]] Rect swatches() const { return swatches_; }

private:
    [[nodiscard]] int page_count() const;
    /// Turns to the page of a colour that has just been chosen.
    void follow_choice(int page_size);
    void draw_swatch(Frame& frame, Rect swatch, int index, int across);
    void draw_heading(Frame& frame, Rect line);
    void draw_swatches(Frame& frame, Rect& column);
    void draw_slider(Frame& frame, Rect bar, std::size_t part);

    Drawing& drawing_;
    Toolbox& tools_;
    int page_size_ = 1;
    int page_ = 0;
    int followed_ = 0;  ///< The chosen colour that the page was last turned to.
    Rect swatches_;
    Hsv sliders_{};  ///< Kept apart from the colour, which forgets its hue when it turns grey.
    bool is_sliding_ = false;
    bool shows_sliders_ = false;  ///< In the strip.
};

}  // namespace tetris::ui
