#pragma once

#include <optional>
#include <vector>

#include "io/system/folders.hpp"
#include "ui/editor/easel.hpp"
#include "ui/editor/editor_model.hpp"
#include "ui/editor/editor_prompts.hpp"
#include "ui/editor/palette_panel.hpp"
#include "ui/editor/tool_panel.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// Draws on a field or a mural by mouse or keyboard, and shows what the picture would take to paint.
class EditorScreen : public Screen {
public:
    EditorScreen(Shell& shell, Messages& messages, const Settings& settings, UserFolder folder, Document document);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override { model_.update(passed); }
    std::optional<Milliseconds> next_update() override { return model_.next_update(); }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_wheel(int steps, Point at) override;
    void on_drag_end() override;
    void on_input_lost() override;
    bool may_close() override { return model_.may_be_left(); }
    void on_close() override;

private:
    [[nodiscard]] bool is_mouse_stroke() const { return dragged_from_.has_value(); }
    /// The cell that zooming and pasting centre on: at the keyboard's cursor, or else under the mouse.
    Point focus();
    void on_drag(const Pointer& pointer);
    void on_tool_key(const Press& press);
    bool on_view_key(const Press& press);
    bool on_flip_key(const Press& press);
    bool on_control_key(const Press& press);
    void on_color_key(const Press& press);
    void move_cursor(Point step);
    void zoom(int steps);
    void undo(bool redo);
    void paste();
    /// Leaves this drawing, saved or as a draft, for an empty one.
    void start_anew();
    std::vector<ToolButton> buttons();
    std::vector<Hint> tool_hints();

    Shell& shell_;
    Messages& messages_;
    const Settings& settings_;
    EditorModel model_;
    Toolbox tools_;
    PalettePanel palette_;
    Easel easel_;
    EditorPrompts prompts_;
    Point cursor_;
    bool shows_cursor_ = false;  ///< Once the keyboard has been used.
    Press last_key_;             ///< For the keys that are held with it.
    Point mouse_;
    std::optional<Point> dragged_from_;  ///< Where the mouse last was in the drag that is going on.
};

}  // namespace tetris::ui
