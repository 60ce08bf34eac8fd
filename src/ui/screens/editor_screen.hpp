#pragma once

#include "draw/field_view.hpp"
#include "io/system/folders.hpp"
#include "ui/editor/editor_model.hpp"
#include "ui/editor/palette_panel.hpp"
#include "ui/messages.hpp"
#include "ui/navigator.hpp"
#include "ui/screen.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// Draws on a field by mouse or keyboard, and shows what the picture would take to paint.
class EditorScreen : public Screen {
public:
    EditorScreen(Navigator& navigator, Messages& messages, const Settings& settings, UserFolder folder,
                 Document document)
        : navigator_(navigator),
          messages_(messages),
          settings_(settings),
          model_(messages, std::move(folder), std::move(document)),
          palette_(model_.drawing()) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override { model_.update(passed); }
    std::optional<Milliseconds> next_update() override { return model_.next_update(); }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_drag_end() override;
    void on_input_lost() override;
    bool may_close() override { return model_.may_be_left(); }
    void on_close() override;

private:
    enum class Tool : std::uint8_t { pencil, eraser, fill, picker };

    [[nodiscard]] bool is_mouse_stroke() const { return stroke_ && !shows_cursor_; }
    void use_tool(Tool tool, Point cell);
    void choose_color(std::size_t index);
    void ask_color();
    void ask_title();
    void draw_tools(Frame& frame, Rect& column);
    void draw_field(Frame& frame, const FieldView& field);

    Navigator& navigator_;
    Messages& messages_;
    const Settings& settings_;
    EditorModel model_;
    PalettePanel palette_;
    Tool tool_ = Tool::pencil;
    Point cursor_{4, 0};
    bool shows_cursor_ = false;    ///< Once the keyboard has been used.
    std::optional<Point> stroke_;  ///< Where the stroke that is going on has got to.
};

}  // namespace tetris::ui
