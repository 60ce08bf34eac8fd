#include "io/field_text.hpp"

#include <algorithm>

#include "game/garbage.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr char empty_letter = '.';
constexpr char garbage_letter = '#';

}  // namespace

Grid<char> parse_rows(const Json& rows, std::string_view name, const Stack& stack, std::string_view signs) {
    const int count = static_cast<int>(as_list(rows, name).size());
    if (count > stack.rows()) throw Error(tr("{0} has {1} rows, and may have {2}", name, count, stack.rows()));
    const std::string known = empty_letter + std::string(signs);
    Grid<char> cells(stack.width(), stack.rows(), empty_letter);
    for (int row = 0; row < count; ++row) {
        const std::string letters = as_text(rows[row], name);
        if (std::ssize(letters) != stack.width() || letters.find_first_not_of(known) != std::string::npos) {
            throw Error(tr("row {0} of {1} must be {2} signs out of {3}, not {4}", row + 1, name, stack.width(), known,
                           quote(rows[row])));
        }
        std::ranges::copy(letters, cells.row(count - 1 - row).begin());
    }
    return cells;
}

Playfield parse_field(const Json& rows, std::string_view name, Playfield field) {
    // Not a phrase: the signs.
    parse_rows(rows, name, field.stack(), "#IOTSZJL").for_each([&](Point at, char sign) {
        const auto type = std::ranges::find(all_tetrominoes, sign, letter_of);
        if (sign != empty_letter) field.fill(at, type == all_tetrominoes.end() ? garbage_block : Block{*type});
    });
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
