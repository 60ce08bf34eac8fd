#include "io/field_text.hpp"

#include <algorithm>

#include "game/garbage.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr char empty_letter = '.';
constexpr char garbage_letter = '#';

}  // namespace

Playfield parse_field(const Json& rows, Playfield field) {
    int y = static_cast<int>(as_list(rows, "field").size());
    const auto refuse_if = [](bool is_wrong) {
        if (is_wrong) throw Error(tr("an arranged field does not suit the rules"));
    };
    refuse_if(y > field.stack().rows());
    for (const Json& row : rows) {
        const std::string letters = as_text(row, "field");
        refuse_if(std::ssize(letters) != field.stack().width());
        --y;
        for (int x = 0; x < field.stack().width(); ++x) {
            const auto type = std::ranges::find(all_tetrominoes, letters[x], letter_of);
            refuse_if(type == all_tetrominoes.end() && letters[x] != empty_letter && letters[x] != garbage_letter);
            if (letters[x] != empty_letter)
                field.fill({x, y}, type == all_tetrominoes.end() ? garbage_block : Block{*type});
        }
    }
    return field;
}

OrderedJson format_field(const Playfield& field) {
    OrderedJson rows = OrderedJson::array();
    for (int y = field.stack().height() - 1; y >= 0; --y) {
        std::string letters;
        for (const std::optional<Block>& block : field.blocks().row(y)) {
            const char filled = block && block != garbage_block ? letter_of(block->type) : garbage_letter;
            letters += block ? filled : empty_letter;
        }
        rows.push_back(letters);
    }
    return rows;
}

}  // namespace tetris
