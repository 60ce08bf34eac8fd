#include <algorithm>
#include <bit>

#include <rapidcheck.h>

#include "support.hpp"
#include "tetris/core/rotation_system.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

/// The field as a beginner would write it: rows of letters, lowest first.
struct NaiveGrid {
    std::vector<std::string> rows;

    [[nodiscard]] bool fits(const Cells& cells) const {
        return std::ranges::all_of(cells, [&](Point c) {
            return c.y >= 0 && c.y < std::ssize(rows) && c.x >= 0 && c.x < std::ssize(rows[0]) && rows[c.y][c.x] == '.';
        });
    }

    void drop(Piece piece) {
        while (fits(srs_rotation().cells(piece.moved(0, -1)))) piece = piece.moved(0, -1);
        for (const Point cell : srs_rotation().cells(piece)) rows[cell.y][cell.x] = letter_of(piece.type);
        const std::string empty(rows[0].size(), '.');
        const std::size_t height = rows.size();
        std::erase_if(rows, [](const std::string& row) { return row.find('.') == std::string::npos; });
        rows.resize(height, empty);
    }

    [[nodiscard]] Rows stack() const {
        const auto top = std::find_if(rows.rbegin(), rows.rend(), [](const std::string& row) {
            return row.find_first_not_of('.') != std::string::npos;
        });
        return {top, rows.rend()};
    }
};

void random_drops_agree(int width) {
    Playfield field(width, 40);
    NaiveGrid naive{Rows(40, std::string(width, '.'))};
    int cells = 0;
    for (const int choice :
         *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 28 * width)))) {
        const Piece piece{all_tetrominoes[choice % 7], choice / 7 % 4, {choice / 28, 37}};
        RC_ASSERT(srs_rotation().fits(field.stack(), piece) == naive.fits(srs_rotation().cells(piece)));
        if (!naive.fits(srs_rotation().cells(piece))) continue;
        naive.drop(piece);
        cells += 4 - width * std::popcount(field.lock(
                                 srs_rotation().cells(srs_rotation().dropped(field.stack(), piece)), {piece.type}));
        RC_ASSERT(rows_of(field) == naive.stack());
        int filled = 0;
        for (int y = 0; y < 40; ++y) filled += std::popcount(field.stack().row(y));
        RC_ASSERT(filled == cells);
    }
}

}  // namespace

TEST_CASE("Any drops leave 4n - 10m cells, where a naive grid has them") {
    // Narrow fields clear many rows, and the widest tests the edge of the bit masks.
    for (const int width : {10, 4, 5, Stack::max_width}) {
        rc::detail::TestParams seeded;
        seeded.seed = 2024;
        seeded.maxSize = 200;
        const auto result =
            rc::detail::checkTestable([width] { random_drops_agree(width); }, rc::detail::TestMetadata{}, seeded);
        INFO(rc::toString(result));
        CHECK(result.is<rc::detail::SuccessResult>());
    }
}

TEST_CASE("Full rows clear, and what lay between them comes down") {
    Playfield field = field_from({"####.",  //
                                  "#.##.",  //
                                  "####."});
    CHECK(field.lock({{{4, 0}, {4, 1}, {4, 2}, {4, 3}}}, {Tetromino::L}) == 0b101);
    CHECK(rows_of(field) == Rows{"....L", "I.IIL"});
}
