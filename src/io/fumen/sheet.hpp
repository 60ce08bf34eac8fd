#pragma once

#include <span>
#include <string_view>

#include "io/fumen/fumen.hpp"

// What the reader and the writer share. Numbers are in base 64, lowest digit first. Each page has the changes to its
// field in runs of two digits, an action of three, and perhaps a comment.

namespace tetris::fumen {

inline constexpr std::string_view digit_signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A cell is 0, or a piece's place in this list counted from 1, or grey.
inline constexpr std::array piece_order{Tetromino::I, Tetromino::L, Tetromino::O, Tetromino::Z,
                                        Tetromino::T, Tetromino::J, Tetromino::S};
inline constexpr int grey = 8;
inline constexpr int no_change = 8;

/// The bits of an action's flags.
inline constexpr int rises = 1;
inline constexpr int mirrors = 2;
inline constexpr int has_colors = 4;
inline constexpr int has_comment = 8;
inline constexpr int stays_unlocked = 16;

/// A comment has four signs, from the space up, in each number of five digits.
inline constexpr int comment_base = 96;

/// A sheet is the cells from the upper left, and ends with a row of garbage that waits under the floor.
constexpr int sheet_size(int rows) { return (rows + 1) * fumen_width; }
constexpr int index_of(Point at, int rows) { return (rows - 1 - at.y) * fumen_width + at.x; }
constexpr bool is_on_field(Point at, int rows) { return at.x >= 0 && at.x < fumen_width && at.y >= 0 && at.y < rows; }

int code_of(Tetromino type);
/// `rotation` and `place` are as an action gives them.
Cells cells_of(Tetromino type, int rotation, Point place);
/// Fills in the piece, removes full rows, and then does what the flags ask.
void lock(std::span<int> sheet, const std::optional<FumenPiece>& piece, int flags);

}  // namespace tetris::fumen
