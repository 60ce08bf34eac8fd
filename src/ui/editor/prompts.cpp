#include "ui/editor/prompts.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "art/layout.hpp"
#include "draw/text_picture.hpp"
#include "io/color_text.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/studio/document_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// Two numbers with an x, a comma, a star or spaces between them.
Point parse_canvas_size(std::string_view text) {
    // Not a phrase: what may stand around the numbers.
    constexpr std::string_view signs = " xX×*,";
    std::vector<std::string_view> numbers;
    for (std::size_t at = text.find_first_not_of(signs); at < text.size(); at = text.find_first_not_of(signs, at)) {
        numbers.push_back(text.substr(at, text.find_first_of(signs, at) - at));
        at += numbers.back().size();
    }
    if (numbers.size() != 2) throw Error(tr("Type a width and a height, such as 32x24"));
    return {static_cast<int>(parse_number(numbers[0], tr("The width"), 1, max_mural_side)),
            static_cast<int>(parse_number(numbers[1], tr("The height"), 1, max_mural_side))};
}

/// Within the drawing if it has room for them, and else in a block that it will have to grow for.
Picture lettering_for(const Drawing& drawing, const std::string& text, Color ink) {
    // Low enough to label a picture, and high enough for Japanese to read well.
    constexpr int letter_height = 12;
    if (text.empty()) throw Error(tr("Type some words"));
    const Words words{text, ink, letter_height};
    Fonts fonts;
    const Point room = drawing.size();
    for (const int most_side : {room.x, std::min(room.x, room.y)}) {
        try {
            Picture lines = with_words(fonts, {}, words, most_side);
            if (lines.height() <= room.y) return lines;
        } catch (const Error&) {
            break;  // There is no room, or the text has a fault that is about to be met again.
        }
    }
    return with_words(fonts, {}, words, drawing.is_mural() ? max_mural_side : max_well_picture_side);
}

}  // namespace

void EditorPrompts::ask_to_save_as() {
    ask(shell_, tr("Save as: a name for your gallery, or a path"), document_.heading(),
        [this](const std::string& name) { document_.save_as(name); });
}

void EditorPrompts::ask_color() {
    ask(shell_, tr("Colour, as six hex digits"), label_of(tools_.color()), [this](const std::string& text) {
        document_.change([&](Drawing& drawing) { drawing.set_color(tools_.color_index(), parse_color(text)); });
    });
}

void EditorPrompts::ask_background() {
    ask(shell_, tr("Background, as six hex digits"), label_of(document_.drawing().background()),
        [this](const std::string& text) {
            document_.change([&](Drawing& drawing) { drawing.set_background(parse_color(text)); });
        });
}

void EditorPrompts::ask_size() {
    const Point size = document_.drawing().size();
    ask(shell_, tr("Canvas size: 10x22 is one field, any other a well or a mural"),
        fmt::format("{}x{}", size.x, size.y), [this](const std::string& text) {
            const int before = cell_count(document_.drawing().picture());
            tools_.finish();
            grow([&] { document_.resize(parse_canvas_size(text)); });
            const int lost = before - cell_count(document_.drawing().picture());
            if (lost == 0) return;
            shell_.messages.tell(tr_n("{0} cell was cut off. Undo brings it back.",
                                      "{0} cells were cut off. Undo brings them back.", lost));
        });
}

void EditorPrompts::ask_text(Point centre) {
    ask(shell_, words_question(), "", [this, centre](const std::string& text) {
        grow([&] { tools_.selection().place(lettering_for(document_.drawing(), text, tools_.color()), centre); });
        tools_.choose(Tool::select);
    });
}

void EditorPrompts::grow(const std::function<void()>& change) {
    const bool was_mural = document_.drawing().is_mural();
    change();
    if (!was_mural && document_.drawing().is_mural()) shell_.messages.tell(only_a_mural_text());
}

}  // namespace tetris::ui
