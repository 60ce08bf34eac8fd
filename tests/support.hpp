#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <algorithm>
#include <string>
#include <vector>

#include "tetris/art/picture.hpp"
#include "tetris/core/error.hpp"

namespace tetris::test {

/// Top row first.
using Rows = std::vector<std::string>;

/// Any sign but '.' is a filled cell.
inline Playfield field_from(const Rows& rows, int height = 40) {
    Playfield field(static_cast<int>(rows.front().size()), height);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < field.stack().width(); ++x) {
            if (rows[rows.size() - 1 - y][x] != '.') field.fill({x, y}, {});
        }
    }
    return field;
}

/// The stack, with the letter of each cell's piece.
inline Rows rows_of(const Playfield& field) {
    Rows rows;
    for (int y = field.stack().height() - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back();
        for (const std::optional<Block>& block : field.blocks().row(y)) row += block ? letter_of(block->type) : '.';
    }
    return rows;
}

inline Color color_for(char sign) { return rgb(static_cast<std::uint32_t>(sign) * 0x3779B1U); }

/// A colour for each sign but '.'.
inline Picture picture_from(const Rows& rows) {
    Picture picture(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    picture.for_each([&](Point at, const std::optional<Color>&) {
        const char sign = rows[rows.size() - 1 - at.y][at.x];
        if (sign != '.') picture[at] = color_for(sign);
    });
    return picture;
}

/// The message of the `Error` that `job` throws.
template <class Job>
std::string error_of(const Job& job) {
    try {
        job();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace tetris::test

#define CHECK_SAYS(text, words)                       \
    {                                                 \
        const std::string& said = std::string(text);  \
        CAPTURE(said);                                \
        CHECK(said.find(words) != std::string::npos); \
    }
#define CHECK_REFUSED(call, words) CHECK_SAYS(tetris::test::error_of([&] { static_cast<void>(call); }), words)
