#include "ui/screens/editor_screen.hpp"

#include <cmath>
#include <utility>

#include "core/color_spaces.hpp"
#include "draw/stage.hpp"
#include "io/color_text.hpp"
#include "io/system/file_names.hpp"
#include "ui/editor/verdict.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

struct ToolInfo {
    Phrase name;
    char key;
};
constexpr std::array<ToolInfo, 4> tools{
    {{Phrase("Pencil"), 'B'}, {Phrase("Eraser"), 'E'}, {Phrase("Fill"), 'F'}, {Phrase("Pick colour"), 'I'}}};

}  // namespace

void EditorScreen::use_tool(Tool tool, Point cell) {
    Drawing& drawing = model_.drawing();
    const std::optional<Point> from = std::exchange(stroke_, cell);
    if (!from) drawing.begin_step();
    if (tool == Tool::pencil) drawing.draw_line(from.value_or(cell), cell, palette_.chosen());
    if (tool == Tool::eraser) drawing.draw_line(from.value_or(cell), cell, std::nullopt);
    if (from || !drawing.contains(cell)) return;
    if (tool == Tool::fill) drawing.flood(cell, palette_.chosen());
    if (const Drawing::Ink ink = drawing.ink_at(cell); tool == Tool::picker && ink) choose_color(*ink);
}

void EditorScreen::choose_color(std::size_t index) {
    palette_.choose(index);
    if (tool_ != Tool::fill) tool_ = Tool::pencil;
}

void EditorScreen::on_drag_end() {
    stroke_.reset();
    model_.drawing().begin_step();
}

void EditorScreen::on_input_lost() {
    on_drag_end();
    model_.keep_draft();
}

void EditorScreen::on_close() {
    const std::optional<std::filesystem::path> draft = model_.keep_draft();
    if (!draft) return;
    const std::filesystem::path& source = model_.document().source;
    messages_.tell(source.empty() ? tr("Your unsaved work is kept. It comes back when you start a new drawing")
                                  : tr("Your unsaved work is kept. It comes back when you edit {0}", text_of(source)));
    messages_.log(
        source.empty()
            ? tr("unsaved work is kept in {0}, and comes back when you start a new drawing", text_of(*draft))
            : tr("unsaved work is kept in {0}, and comes back when you edit {1}", text_of(*draft), text_of(source)));
}

bool EditorScreen::on_press(const Press& press) {
    if (press.source != Press::Source::keyboard) return false;
    if (press.key == SDLK_SPACE || press.key == SDLK_DELETE || press.key == SDLK_BACKSPACE) {
        if (is_mouse_stroke()) return true;
        shows_cursor_ = true;
        if (press.down) use_tool(press.key == SDLK_SPACE ? tool_ : Tool::eraser, cursor_);
        if (!press.down || press.key != SDLK_SPACE) on_drag_end();
        return true;
    }
    if (!press.down) return false;
    // Here and not among the hints, so that they repeat when held.
    if (press.control && (press.key == SDLK_z || press.key == SDLK_y)) {
        press.key == SDLK_y || press.shift ? model_.drawing().redo() : model_.drawing().undo();
        return true;
    }
    if (press.control && press.key == SDLK_s) model_.save();
    if (press.code >= SDL_SCANCODE_1 && press.code <= SDL_SCANCODE_9) choose_color(press.code - SDL_SCANCODE_1);
    if (press.key == SDLK_TAB) choose_color((palette_.chosen() + 1) % model_.drawing().palette().size());
    for (std::size_t i = 0; i < tools.size(); ++i) {
        if (!press.control && press.key == tools[i].key - 'A' + 'a') tool_ = static_cast<Tool>(i);
    }
    return false;
}

void EditorScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back) {
        navigator_.close();
        return;
    }
    if (is_mouse_stroke()) return;
    constexpr std::array<Point, 5> steps{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 0}}};
    const Point moved = cursor_ + steps[static_cast<std::size_t>(navigation)];
    cursor_ = {std::clamp(moved.x, 0, art_field_width - 1), std::clamp(moved.y, 0, art_field_rows - 1)};
    shows_cursor_ = true;
    if (stroke_ || navigation == Navigation::accept) use_tool(tool_, cursor_);
    if (navigation == Navigation::accept) on_drag_end();
}

void EditorScreen::ask_color() {
    navigator_.ask(tr("Colour, as six hex digits"), label_of(palette_.color()), [this](const std::string& text) {
        model_.drawing().set_color(palette_.chosen(), parse_color(text));
    });
}

void EditorScreen::ask_title() {
    navigator_.ask(tr("Title"), model_.title(), [this](const std::string& text) { model_.set_title(text); });
}

void EditorScreen::draw_tools(Frame& frame, Rect& column) {
    const Theme& theme = frame.theme();
    frame.text(column.cut_top(frame.px(22)), tr("TOOLS"), {13, theme.muted});
    for (std::size_t i = 0; i < tools.size(); ++i) {
        const Rect row = column.cut_top(frame.px(34));
        const bool chosen = tool_ == static_cast<Tool>(i);
        if (chosen || frame.hovers(row)) frame.rounded(row, chosen ? theme.raised : theme.panel);
        frame.text(row.inset(frame.px(10), 0), tools[i].name.text(), {17, chosen ? theme.accent : theme.text});
        frame.text(row.inset(frame.px(10), 0), {&tools[i].key, 1}, {13, theme.muted, Align::right});
        frame.add({.rect = row, .on_click = [this, i] { tool_ = static_cast<Tool>(i); }});
    }
    column.cut_top(frame.px(18));
}

void EditorScreen::draw_field(Frame& frame, const FieldView& field) {
    const Color background = model_.document().artwork.background;
    const Theme on_field(background);
    draw_well(frame, field, art_field_rows, mix(background, on_field.text, 3), true);
    const Rect way_in = field.rect().cut_top((art_field_rows - art_picture_rows) * field.cell_size());
    frame.fill(way_in, on_field.text, 12);
    frame.text(way_in, tr("Pieces need this room to move"), {14, on_field.muted, Align::centre});
    field.draw_picture(model_.drawing().picture());
    if (shows_cursor_) {
        frame.outline(field.cell_rect(cursor_), on_field.text, frame.px(3));
        frame.outline(field.cell_rect(cursor_), background, frame.px(1));
    }
    frame.add({.rect = field.rect(),
               .on_drag = [this, rect = field.rect(), size = 1.0 * field.cell_size()](const Pointer& pointer) {
                   const Point cell{static_cast<int>(std::floor((pointer.at.x - rect.x) / size)),
                                    static_cast<int>(std::floor((rect.bottom() - 1 - pointer.at.y) / size))};
                   shows_cursor_ = false;
                   use_tool(pointer.right_button ? Tool::eraser : tool_, cell);
               }});
}

void EditorScreen::draw(Frame& frame, Rect area) {
    auto [left, field, right] =
        make_stage(frame, area, settings_.look(), {art_field_width, art_field_rows}, 0, {.relief = art_relief});
    draw_field(frame, field);
    draw_tools(frame, left);
    palette_.draw(frame, left, [this] { choose_color(palette_.chosen()); });
    right.w += frame.px(30);
    draw_verdict(frame, right, field, model_);
}

std::vector<Hint> EditorScreen::hints() {
    const auto play = [this] {
        model_.when_painted([this](const Artwork& artwork) { navigator_.open_playback({artwork}); });
    };
    return {shortcut(SDLK_p, tr("Play"), play),
            shortcut(SDLK_s, tr("Save"), [this] { model_.save(); }),
            control_shortcut(SDLK_z, tr("Undo"), [this] { model_.drawing().undo(); }),
            control_shortcut(SDLK_y, tr("Redo"), [this] { model_.drawing().redo(); }),
            shortcut(SDLK_c, tr("Type a colour"), [this] { ask_color(); }),
            shortcut(SDLK_t, tr("Title"), [this] { ask_title(); }),
            control_shortcut(SDLK_n, tr("Clear"), [this] { model_.drawing().replace({}); }),
            {{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Move")},
            {{key_cap(SDLK_SPACE)}, tr("Use tool")},
            {{key_cap(SDLK_TAB)}, tr("Next colour")},
            navigator_.back_hint()};
}

}  // namespace tetris::ui
