#include "ui/title/logo.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "draw/field_view.hpp"
#include "game/palette.hpp"

namespace tetris::ui {

void draw_logo(Frame& frame, Rect area) {
    // Not a phrase: each letter is a block of that piece's colour.
    constexpr std::array<std::string_view, 7> rows{
        ".I.......O......J....", ".I.......O...........", "III.TTT.OOO.SSS.J.LLL", ".I..T.T..O..S...J.L..",
        ".I..TTT..O..S...J.LLL", ".I..T....O..S...J...L", ".II.TTT..OO.S...J.LLL",
    };
    const FieldView view(frame.canvas(), area, static_cast<int>(rows[0].size()), rows.size(), area.h, {play_palette});
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[0]); ++x) {
            const auto type = std::ranges::find(all_tetrominoes, rows[rows.size() - 1 - y][x], letter_of);
            if (type != all_tetrominoes.end()) view.draw_block({x, y}, {*type});
        }
    }
}

}  // namespace tetris::ui
