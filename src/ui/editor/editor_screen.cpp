#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/stage.hpp"
#include "ui/editor/easel.hpp"
#include "ui/editor/panels.hpp"
#include "ui/editor/prompts.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/pages.hpp"
#include "ui/studio/document.hpp"
#include "ui/studio/document_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// Draws on a field, a well or a mural by mouse or keyboard, and shows what the picture would take to paint.
class EditorScreen : public DocumentScreen {
public:
    /// `source` is an `OpenedFile`, or the `Document` of the screen beneath.
    template <class Source>
    EditorScreen(Shell& shell, Source&& source) : DocumentScreen(shell, std::forward<Source>(source)) {}

    void draw(Frame& frame, Rect area) override {
        const Drawing& drawing = document_.drawing();
        mouse_ = frame.mouse();
        cursor_ = {std::min(cursor_.x, drawing.size().x - 1), std::min(cursor_.y, drawing.size().y - 1)};
        if (drawing.is_field() && tools_.tool() == Tool::hand) tools_.choose(Tool::pencil);
        // Two columns of controls at a finger's size would leave the drawing no room.
        if (frame.is_upright() || frame.is_touched())
            return draw_for_fingers(frame, area.inset(frame.px(8), frame.px(4)));
        Rect left;
        if (!drawing.is_field()) {
            area = area.inset(frame.px(16), frame.px(12));
            left = area.cut_left(frame.px(150));
            area.cut_left(frame.px(18));
            draw_wide_verdict(frame, area, document_);
            easel_.draw_wide(frame, area);
        } else {
            Stage stage = make_stage(frame, area, shell_.settings().look(), drawing.size(), 0, {.relief = art_relief});
            left = stage.left;
            easel_.draw_field(frame, stage.field);
            stage.right.w += frame.px(30);
            draw_verdict(frame, stage.right, stage.field, document_);
        }
        draw_over_easel(frame);
        draw_tool_panel(frame, left, buttons());
        palette_.draw(frame, left);
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = document_hints();
        hints.insert(hints.end(), {{{tr("Shift+{0}", "S")}, tr("Save as"), [this] { prompts_.ask_to_save_as(); }},
                                   control_shortcut(SDLK_z, tr("Undo"), [this] { undo(false); }),
                                   control_shortcut(SDLK_y, tr("Redo"), [this] { undo(true); }),
                                   shortcut(SDLK_c, tr("Type a colour"), [this] { prompts_.ask_color(); }),
                                   control_shortcut(SDLK_n, tr("New"), [this] { start_anew(); })});
        if (const Drawing& drawing = document_.drawing(); !drawing.is_field()) {
            hints.push_back(shortcut(SDLK_w, drawing.is_mural() ? tr("Well") : tr("Mural"), [this] {
                tools_.finish();
                shell_.messages.attempt([this] { document_.switch_well_and_mural(); });
            }));
        }
        std::ranges::move(tool_hints(), std::back_inserter(hints));
        return hints;
    }

    bool on_press(const Press& press) override {
        last_key_ = press;
        if (press.source != Press::Source::keyboard) return false;
        tools_.set_shift(press.shift);
        if (press.key == SDLK_SPACE || press.key == SDLK_DELETE || press.key == SDLK_BACKSPACE) {
            on_tool_key(press);
            return true;
        }
        if (!press.down) return false;
        if (press.key == SDLK_ESCAPE && tools_.is_stroking()) {
            tools_.cancel_stroke();
            return true;
        }
        if (press.key == SDLK_s && press.shift) {
            prompts_.ask_to_save_as();
            return true;
        }
        if (on_view_key(press)) return true;
        if (press.control) return on_control_key(press);
        on_color_key(press);
        Press plain = press;
        if (press.key == SDLK_g) plain.key = SDLK_f;  // Aseprite's key for Fill.
        return on_flip_key(press) || press_tool_button(buttons(), plain);
    }

    void on_navigate(Navigation navigation) override {
        if (navigation >= Navigation::accept && tools_.selection().box()) {
            tools_.finish();
        } else if (navigation == Navigation::back) {
            shell_.close();
        } else if (is_mouse_stroke()) {
            return;
        } else if (navigation == Navigation::accept) {
            shows_cursor_ = true;
            tools_.stroke_to(cursor_, {last_key_.shift, last_key_.alt});
            tools_.end_stroke();
        } else {
            constexpr std::array<Point, 4> steps{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
            const Point step = steps[static_cast<std::size_t>(navigation)];
            const int stride = last_key_.control ? 8 : 1;
            move_cursor({step.x * stride, step.y * stride});
        }
    }

    void on_wheel(int steps, Point at) override {
        if (palette_.swatches().contains(at)) palette_.turn_pages(-steps);
        if (easel_.view().area().contains(at)) easel_.view().zoom(std::clamp(steps, -4, 4), at);
    }

    void on_drag_end() override {
        dragged_from_.reset();
        tools_.end_stroke();
        palette_.on_drag_end();
    }

    void on_input_lost() override {
        on_drag_end();
        document_.keep_draft();
    }

private:
    void draw_over_easel(Frame& frame) {
        easel_.draw_marks(frame, tools_, shows_cursor_ ? std::optional(cursor_) : std::nullopt);
        frame.add({.rect = easel_.view().area(), .on_drag = [this](const Pointer& pointer) { on_drag(pointer); }});
    }

    /// The tools and the colours go in strips under the drawing.
    void draw_for_fingers(Frame& frame, Rect area) {
        const Drawing& drawing = document_.drawing();
        palette_.draw_strip(frame, area);
        draw_tool_strip(frame, area, buttons());
        if (drawing.is_field()) {
            const Rect column = area.cut_right(frame.px(frame.is_upright() ? 130 : 260)).inset(0, frame.px(6));
            area.cut_right(frame.px(24));
            const FieldView field(frame.canvas(), area.inset(frame.px(6)), art_field_width, art_field_rows, area.h,
                                  {.relief = art_relief});
            easel_.draw_field(frame, field);
            draw_verdict(frame, column, field, document_);
        } else {
            draw_wide_verdict(frame, area, document_);
            easel_.draw_wide(frame, area.inset(frame.px(4)));
        }
        draw_over_easel(frame);
    }

    [[nodiscard]] bool is_mouse_stroke() const { return dragged_from_.has_value(); }

    /// The cell that zooming and pasting centre on: at the keyboard's cursor, or else under the mouse.
    Point focus() {
        const Viewport& view = easel_.view();
        if (shows_cursor_) return cursor_;
        return view.cell_at(view.area().contains(mouse_) ? mouse_ : view.area().centre());
    }

    void on_drag(const Pointer& pointer) {
        if (!is_mouse_stroke()) tools_.end_stroke();
        const Point from = std::exchange(dragged_from_, pointer.at).value_or(pointer.at);
        shows_cursor_ = false;
        if (pointer.middle_button || (tools_.tool() == Tool::hand && !pointer.alt)) {
            easel_.view().pan({pointer.at.x - from.x, pointer.at.y - from.y});
            return;
        }
        tools_.stroke_to(easel_.view().cell_at(pointer.at), {pointer.shift, pointer.alt, pointer.right_button});
    }

    void on_tool_key(const Press& press) {
        if (is_mouse_stroke()) return;
        const bool erases = press.key != SDLK_SPACE;
        if (erases && tools_.selection().box()) {
            if (press.down) tools_.selection().erase();
            return;
        }
        // Delete held down, or let go, after it has erased a selection must not go on to the cell at the cursor.
        if (erases && (!press.down || (press.repeat && !shows_cursor_))) return;
        shows_cursor_ = true;
        if (press.down) tools_.stroke_to(cursor_, {press.shift, press.alt, erases});
        if (!press.down || erases) tools_.end_stroke();
    }

    bool on_view_key(const Press& press) {
        // The digits choose colours, whatever signs a layout puts on them.
        if (press.code >= SDL_SCANCODE_1 && press.code <= SDL_SCANCODE_9) return false;
        const SDL_Keycode key = press.key;
        if (press.code == SDL_SCANCODE_0 || key == SDLK_KP_0) {
            easel_.view().fit();
        } else if (key == SDLK_MINUS || key == SDLK_KP_MINUS ||
                   key == SDLK_RIGHTPAREN) {  // The last for French keyboards.
            zoom(-1);
        } else if (key == SDLK_PLUS || key == SDLK_KP_PLUS || key == SDLK_EQUALS || key == SDLK_SEMICOLON) {
            // On American and Japanese keyboards, the plus is on the last two.
            zoom(1);
        } else {
            return false;
        }
        return true;
    }

    bool on_flip_key(const Press& press) {
        Selection& selection = tools_.selection();
        if (!press.shift || (press.key != SDLK_h && press.key != SDLK_v)) return false;
        if (!press.repeat) press.key == SDLK_h ? selection.flip_left_right() : selection.flip_top_bottom();
        return true;
    }

    bool on_control_key(const Press& press) {
        Selection& selection = tools_.selection();
        switch (press.key) {
            // Here and not among the hints, so that they repeat when held.
            case SDLK_z: undo(press.shift); return true;
            case SDLK_y: undo(true); return true;
            case SDLK_s: document_.save(); return true;
            case SDLK_d: selection.put_down(); return true;
            case SDLK_c: selection.copy(); return true;
            case SDLK_x:
                selection.copy();
                selection.erase();
                return true;
            case SDLK_v:
                if (!press.repeat) paste();
                return true;
            case SDLK_a:
                tools_.choose(Tool::select);
                selection.select_all();
                return true;
            default: return false;
        }
    }

    void on_color_key(const Press& press) {
        const std::size_t count = document_.drawing().palette().size();
        if (press.code >= SDL_SCANCODE_1 && press.code <= SDL_SCANCODE_9) {
            tools_.choose_color(std::min<std::size_t>(press.code - SDL_SCANCODE_1, count - 1));
        }
        if (press.key == SDLK_TAB) tools_.choose_color((tools_.color_index() + (press.shift ? count - 1 : 1)) % count);
        if (press.key == SDLK_n && !press.repeat) palette_.add_color();
    }

    void move_cursor(Point step) {
        const Point size = document_.drawing().size();
        if (!tools_.is_stroking() && tools_.tool() == Tool::hand) {
            const int stride = easel_.view().area().w / 16;
            easel_.view().pan({-step.x * stride, step.y * stride});
            return;
        }
        const bool nudges = !tools_.is_stroking() && tools_.selection().box();
        if (nudges) tools_.selection().move_by(step);
        // On a zoomed drawing it appears where the artist is looking, so that the view does not jump.
        const Viewport& view = easel_.view();
        if (!shows_cursor_ && !view.area().contains(view.rect_of({cursor_, 1, 1}).centre()) && view.area().w > 0) {
            cursor_ = focus();
        }
        cursor_ = {std::clamp(cursor_.x + step.x, 0, size.x - 1), std::clamp(cursor_.y + step.y, 0, size.y - 1)};
        if (nudges) return;
        shows_cursor_ = true;
        easel_.view().reveal(cursor_);
        if (tools_.is_stroking()) tools_.stroke_to(cursor_, {.shift = last_key_.shift});
    }

    void zoom(int steps) { easel_.view().zoom(steps, easel_.view().rect_of({focus(), 1, 1}).centre()); }

    void undo(bool redo) {
        tools_.finish();
        redo ? document_.drawing().redo() : document_.drawing().undo();
    }

    void paste() {
        if (!tools_.selection().can_paste()) {
            paste_image(shell_);
            return;
        }
        tools_.choose(Tool::select);
        shell_.messages.attempt([this] { tools_.selection().paste(focus()); });
    }

    /// Leaves this drawing, saved or as a draft, for an empty one.
    void start_anew() {
        shell_.close([&shell = shell_] { open_editor(shell, blank_drawing(shell.folders.user)); });
    }

    std::vector<ToolButton> buttons() {
        using Action = std::function<void()>;
        const auto tool = [this](Tool which, Icon icon, std::string name, SDL_Keycode key, bool shift = false) {
            return ToolButton{
                icon, std::move(name), key, shift, [this, which] { tools_.choose(which); }, tools_.tool() == which};
        };
        const auto toggle = [](bool& state, Icon icon, std::string name, SDL_Keycode key) {
            return ToolButton{icon, std::move(name), key, false, [&state] { state = !state; }, state};
        };
        const auto only_if = [](bool applies, ToolButton button) {
            if (!applies) button.action = nullptr;
            return button;
        };
        const auto of_view = [&](Icon icon, std::string name, SDL_Keycode key, Action action) {
            return only_if(!document_.drawing().is_field(), {icon, std::move(name), key, false, std::move(action)});
        };
        return {
            tool(Tool::pencil, Icon::pencil, tr("Pencil"), SDLK_b),
            tool(Tool::eraser, Icon::eraser, tr("Eraser"), SDLK_e),
            tool(Tool::fill, Icon::fill, tr("Fill"), SDLK_f),
            tool(Tool::picker, Icon::picker, tr("Pick colour"), SDLK_i),
            tool(Tool::rectangle, Icon::rectangle, tr("Rectangle"), SDLK_u),
            tool(Tool::filled_rectangle, Icon::filled_rectangle, tr("Filled rectangle"), SDLK_u),
            tool(Tool::ellipse, Icon::ellipse, tr("Ellipse"), SDLK_u, true),
            tool(Tool::filled_ellipse, Icon::filled_ellipse, tr("Filled ellipse"), SDLK_u, true),
            tool(Tool::line, Icon::line, tr("Line"), SDLK_l),
            tool(Tool::select, Icon::select, tr("Select and move"), SDLK_m),
            {Icon::text, tr("Text"), SDLK_t, true, [this] { prompts_.ask_text(focus()); }},
            only_if(!document_.drawing().is_field(), tool(Tool::hand, Icon::hand, tr("Move the view"), SDLK_h)),
            toggle(tools_.mirrors_left_right, Icon::mirror_left_right, tr("Mirror left-right"), SDLK_x),
            toggle(tools_.mirrors_top_bottom, Icon::mirror_top_bottom, tr("Mirror top-bottom"), SDLK_y),
            only_if(easel_.has_underlay(), toggle(easel_.shows_underlay, Icon::underlay, tr("Source image"), SDLK_o)),
            {Icon::background, tr("Background"), SDLK_c, true, [this] { prompts_.ask_background(); }},
            {Icon::size, tr("Canvas size"), SDLK_r, false, [this] { prompts_.ask_size(); }},
            of_view(Icon::zoom_out, tr("Zoom out"), SDLK_MINUS, [this] { zoom(-1); }),
            of_view(Icon::zoom_in, tr("Zoom in"), SDLK_PLUS, [this] { zoom(1); }),
            of_view(Icon::fit, tr("Fit to window"), SDLK_0, [this] { easel_.view().fit(); })};
    }

    std::vector<Hint> tool_hints() {
        Selection& selection = tools_.selection();
        const Hint arrows{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Move")};
        const bool is_touched = shell_.controls.source() == Press::Source::touch;
        if (selection.box()) {
            return {arrows,
                    is_touched ? Hint{.label = tr("Copy"), .action = [&selection] { selection.copy(); }}
                               : Hint{{tr("Ctrl+{0}", "C"), "X", "V"}, tr("Copy, cut, paste")},
                    {{tr("Shift+{0}", "H"), "V"}, tr("Flip"), [&selection] { selection.flip_left_right(); }},
                    shortcut(SDLK_DELETE, tr("Erase"), [&selection] { selection.erase(); }),
                    shortcut(SDLK_ESCAPE, tr("Put down"), [this] { tools_.finish(); })};
        }
        std::vector<Hint> hints{arrows, {{key_cap(SDLK_SPACE)}, tr("Use tool")}};
        if (tools_.tool() == Tool::select) {
            hints.push_back({{tr("Ctrl+{0}", "A")}, tr("Select all"), [&selection] { selection.select_all(); }});
            hints.push_back(control_shortcut(SDLK_v, tr("Paste"), [this] { paste(); }));
        } else if (tools_.tool() != Tool::hand) {
            hints.push_back({{key_cap(SDLK_TAB)}, tr("Next colour")});
            hints.push_back({{tr("Alt")}, tr("Pick colour")});
        }
        switch (tools_.tool()) {
            case Tool::pencil:
            case Tool::eraser: hints.push_back({{tr("Shift")}, tr("Line")}); break;
            case Tool::line: hints.push_back({{tr("Shift")}, tr("Straight")}); break;
            case Tool::rectangle:
            case Tool::filled_rectangle: hints.push_back({{tr("Shift")}, tr("Square")}); break;
            case Tool::ellipse:
            case Tool::filled_ellipse: hints.push_back({{tr("Shift")}, tr("Circle")}); break;
            default: break;
        }
        hints.push_back(shell_.back_hint());
        return hints;
    }

    Toolbox tools_{document_.drawing()};
    PalettePanel palette_{document_.drawing(), tools_};
    Easel easel_{document_};
    EditorPrompts prompts_{shell_, document_, tools_};
    Point cursor_{(document_.drawing().size().x - 1) / 2, 0};
    bool shows_cursor_ = false;  ///< Once the keyboard has been used.
    Press last_key_;             ///< For the keys that are held with it.
    Point mouse_;
    std::optional<Point> dragged_from_;  ///< Where the mouse last was in the drag that is going on.
};

}  // namespace

void open_editor(Shell& shell, OpenedFile opened) {
    shell.open(std::make_unique<EditorScreen>(shell, std::move(opened)));
}

void open_editor_on(Shell& shell, Document& document) { shell.open(std::make_unique<EditorScreen>(shell, document)); }

}  // namespace tetris::ui
