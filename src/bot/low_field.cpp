#include "bot/low_field.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tetris::bot {
namespace {

constexpr std::uint64_t low_row = (1U << LowField::width) - 1;
constexpr std::uint64_t first_column = 0x0004'0100'4010'0401;

/// A piece's cells are at most this far from its pivot.
constexpr int reach = 2;
/// Pivots are followed from `reach` rows under the floor up to where every piece is in open air.
constexpr int most_pivot_rows = LowField::most_rows + 2 * reach + 1;
/// Bit x + `reach` of row y + `reach` stands for a pivot at x, y.
using Pivots = std::array<std::uint32_t, most_pivot_rows>;

std::uint32_t shifted(std::uint32_t row, int right) { return right >= 0 ? row << right : row >> -right; }

Pivots where_it_fits(const LowField& field, const Cells& shape) {
    std::array<std::uint32_t, most_pivot_rows + 2 * reach> open{};
    for (int y = 0; y < std::ssize(open) - 2 * reach; ++y) {
        const std::uint64_t filled = y < field.rows ? field.cells >> (LowField::width * y) : 0;
        open[y + 2 * reach] = static_cast<std::uint32_t>(~filled & low_row) << reach;
    }
    Pivots fits{};
    for (int row = 0; row < most_pivot_rows; ++row) {
        fits[row] = ~0U;
        for (const Point cell : shape) fits[row] &= shifted(open[row + reach + cell.y], -cell.x);
    }
    return fits;
}

/// Adds all that side steps and soft drops lead to.
void spread(Pivots& reached, const Pivots& fits) {
    for (int row = most_pivot_rows - 1; row >= 0; --row) {
        std::uint32_t& here = reached[row];
        here = (row + 1 < most_pivot_rows ? here | reached[row + 1] : fits[row]) & fits[row];
        for (std::uint32_t before = 0; before != here;) {
            before = here;
            here |= (here << 1U | here >> 1U) & fits[row];
        }
    }
}

/// Adds where each of the pivots `from` goes by the first kick that fits. Returns whether any place is new.
bool add_turns(Pivots from, std::span<const Point> kicks, const Pivots& fits, Pivots& reached) {
    const Pivots before = reached;
    for (const Point kick : kicks) {
        for (int row = std::max(0, -kick.y); row < most_pivot_rows; ++row) {
            // Above the top row it is all open air, as in that row.
            const int to = std::min(row + kick.y, most_pivot_rows - 1);
            const std::uint32_t turned = shifted(from[row], kick.x) & fits[to];
            reached[to] |= turned;
            from[row] &= ~shifted(turned, -kick.x);
        }
    }
    return reached != before;
}

std::array<Pivots, 4> where_it_gets(const Rules& rules, Tetromino type, const std::array<Pivots, 4>& fits) {
    std::array<Pivots, 4> reached{};
    std::array<bool, 4> is_new{true, true, true, true};
    for (int direction = 0; direction < 4; ++direction) spread(reached[direction], fits[direction]);
    for (int from = 0; reached != fits && std::ranges::count(is_new, true) > 0; from = (from + 1) % 4) {
        if (!std::exchange(is_new[from], false)) continue;
        for (const Turn turn : {Turn::clockwise, Turn::counter_clockwise}) {
            const int to = (from + static_cast<int>(turn)) % 4;
            if (reached[to] == fits[to] || (turn != Turn::clockwise && !rules.turns_back)) continue;
            if (!add_turns(reached[from], rules.rotation->kicks({type, from}, turn), fits[to], reached[to])) continue;
            spread(reached[to], fits[to]);
            is_new[to] = true;
        }
    }
    return reached;
}

}  // namespace

std::optional<LowField> LowField::of(const Stack& stack, int rows) {
    if (stack.width() != width || stack.height() > rows) return std::nullopt;
    LowField field{0, rows};
    for (int y = 0; y < stack.height(); ++y) field.cells |= std::uint64_t{stack.row(y)} << (width * y);
    return field.with(0);
}

Cells LowField::cells_in(std::uint64_t piece) {
    Cells cells;
    for (Point& cell : cells) {
        cell = {std::countr_zero(piece) % width, std::countr_zero(piece) / width};
        piece &= piece - 1;
    }
    return cells;
}

LowField LowField::with(std::uint64_t piece) const {
    LowField after;
    for (int y = 0; y < rows; ++y) {
        const std::uint64_t row = (cells | piece) >> (width * y) & low_row;
        if (row != low_row) after.cells |= row << (width * after.rows++);
    }
    return after;
}

bool LowField::has_whole_parts() const {
    const std::uint64_t empty = ~cells & ((std::uint64_t{1} << (width * rows)) - 1);
    const std::uint64_t leads_right = empty & empty >> 1U;
    std::uint64_t left = 0;
    for (int x = 0; x + 1 < width; ++x) {
        left |= first_column << x;
        if ((leads_right & first_column << x) == 0 && std::popcount(empty & left) % 4 != 0) return false;
    }
    return true;
}

std::vector<std::uint64_t> LowField::landings(const Rules& rules, Tetromino type) const {
    const std::array<Cells, 4>& shapes = rules.rotation->shapes[type];
    std::array<Pivots, 4> fits{};
    for (int direction = 0; direction < 4; ++direction) fits[direction] = where_it_fits(*this, shapes[direction]);
    const std::array<Pivots, 4> reached = where_it_gets(rules, type, fits);

    std::vector<std::uint64_t> found;
    found.reserve(32);
    for (int direction = 0; direction < 4; ++direction) {
        const int top = std::ranges::max(shapes[direction], {}, &Point::y).y;
        for (int row = 0; row - reach + top < rows; ++row) {
            const std::uint32_t can_fall = row > 0 ? fits[direction][row - 1] : 0;
            for (std::uint32_t resting = reached[direction][row] & ~can_fall; resting != 0; resting &= resting - 1) {
                const Point pivot{std::countr_zero(resting) - reach, row - reach};
                std::uint64_t piece = 0;
                for (const Point cell : shapes[direction])
                    piece |= std::uint64_t{1} << (width * (pivot.y + cell.y) + pivot.x + cell.x);
                if (std::ranges::count(found, piece) == 0) found.push_back(piece);
            }
        }
    }
    return found;
}

}  // namespace tetris::bot
