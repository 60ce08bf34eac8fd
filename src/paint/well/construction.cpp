#include "paint/well/construction.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

// Why this always works. Heights count from the bottom of the scaffold, so an unpainted cell is a column of height -1.
// The last four columns are the *shaft*. The one at the wall stays empty until step 4, so no row clears before then,
// and a column that has been given a cell holds up whatever comes next.
//
// 1. Cover. Each unpainted cell has something under it, and gets a piece of its own. Every row has a cell, and from
//    there a chain of pieces, each hooked on the last, roofs the blanks. No column is now higher than 3.
// 2. Balance. An upright I adds 4, so a column can be finished if it lacks a multiple of 4. Two neighbours can always
//    be given 1, 2 or 3 cells on the left and the rest of a multiple of 4 on the right, which passes what one column
//    lacks on to the next. Nothing is left over at the end if the whole layer is a multiple of 4 cells, and in a well
//    of odd width one in any four successive counts of scaffold rows makes it so. Every other pair is done at once, so
//    a column takes part twice and ends no higher than 15.
// 3. Raise. Upright I pieces finish each column. Where the next row has a floating cell, it is the top of the last I.
// 4. Close. The shaft always starts alike, and a fixed run of pieces fills it, each resting on a row yet to clear.
//
// So there are at most 21 rows of scaffold, for which a well has room over the highest picture.
namespace tetris::paint::well {
namespace {

constexpr int shaft_width = construction_margin - 1;
/// Of scaffold: the shaft starts this high.
constexpr int fewest_rows = 3;

/// How many cells a piece adds to each column, from the left. With the heights that it lands on, that names the piece.
using Counts = std::array<int, 4>;

int modulo_piece(int cells) { return (cells % piece_cells + piece_cells) % piece_cells; }

class Construction {
public:
    explicit Construction(const Progress& progress)
        : progress_(progress), shaft_(progress.target.width() - shaft_width), heights_(progress.target.width()) {
        for (int x = 0; x < shaft_; ++x) heights_[x] = progress.unpainted[{x, progress.row}] ? -1 : 0;
    }

    TiledLayer build() {
        cover();
        int rows = fewest_rows;
        while (modulo_piece(lack_before(shaft_, rows)) != 0) ++rows;
        balance(rows);
        for (int x = 0; x < shaft_; ++x) {
            while (lack(x, rows) < (floats(x) ? piece_cells : 0)) rows += piece_cells;
        }
        for (int x = 0; x < shaft_; ++x) {
            while (lack(x, rows) > 0) put(x, {4});
        }
        // The order of these is free, since nothing clears among them. A viewer wants it from left to right.
        std::ranges::stable_sort(tiling_, {}, [](const Placement& piece) { return piece.anchor.x; });
        close(rows);
        const Layer layer(progress_, {.scaffold = rows});
        return {layer, layer.in_drop_order(tiling_).value()};
    }

private:
    [[nodiscard]] bool has_cell(int x) const { return progress_.target[{x, progress_.row}].has_value(); }
    [[nodiscard]] bool floats(int x) const {
        const Point above{x, progress_.row + 1};
        return !has_cell(x) && progress_.target.contains(above) && progress_.target[above];
    }
    /// The cells that a column still needs, in a layer with so many rows of scaffold.
    [[nodiscard]] int lack(int x, int rows) const { return rows + (floats(x) ? 1 : 0) - heights_[x]; }
    [[nodiscard]] int lack_before(int end, int rows) const {
        int sum = 0;
        for (int x = 0; x < end; ++x) sum += lack(x, rows);
        return sum;
    }

    /// False if no such piece lies flush on the columns from `x` on.
    bool try_put(int x, const Counts& counts) {
        for (const Shape& shape : all_shapes()) {
            bool fits = shape.count == counts;
            for (int i = 0; fits && i < shape.width; ++i) fits = heights_[x + i] == heights_[x] + shape.bottom[i];
            if (!fits) continue;
            // Under the scaffold, a layer has the row that it stands on and the row that it finishes.
            tiling_.push_back({&shape, {x, heights_[x] + 2}});
            for (int i = 0; i < shape.width; ++i) heights_[x + i] += counts[i];
            return true;
        }
        return false;
    }
    void put(int x, const Counts& counts) {
        [[maybe_unused]] const bool fits = try_put(x, counts);
        assert(fits);
    }

    /// Leaves the shaft at heights 3, 1, 0, 0.
    void cover() {
        const int end = shaft_ + 2;
        int x = 0;
        while (!has_cell(x)) ++x;
        for (bool is_first = true; x < end; is_first = false) {
            int next = x + 1;
            while (next < end && !has_cell(next)) ++next;
            const int blanks = next - x - 1;
            if (is_first && x > 0) {
                cover_both_ways(x, blanks);
            } else if (blanks > 0) {
                put(x, blanks % 2 == 1 ? Counts{3, 1} : Counts{2, 1, 1});
            } else if (heights_[x] < 0) {
                put(x, {4});
            }
            // Those leave an even number of blanks, after a column of height 1.
            for (int last = x + 2 - blanks % 2; last + 2 < next; last += 2) put(last, {1, 2, 1});
            x = next;
        }
        // The shaft's first column and the one before it now stand at 2 and 2, at 1 and 2, or at 1 and 1.
        put(shaft_ - 1, heights_[shaft_] == 2 ? Counts{3, 1} : Counts{2, 2});
    }

    /// The row's first cell must also carry the roof to the left wall.
    void cover_both_ways(int x, int blanks_after) {
        int hook = x - 1;
        if (blanks_after == 0) {
            put(hook, {1, 3});
        } else if (blanks_after % 2 == 1) {
            put(hook, {1, 2, 1});
        } else if (heights_[x] == 0) {
            put(hook, {1, 1, 1, 1});
        } else {
            put(++hook, {2, 1, 1});
        }
        for (; hook >= 2; hook -= 2) put(hook - 2, {1, 2, 1});
        if (hook == 1) put(0, {2, 2});
    }

    void balance(int rows) {
        for (const int first : {0, 1}) {
            for (int x = first; x + 1 < shaft_; x += 2) pass_on(x, modulo_piece(lack_before(x + 1, rows)));
        }
    }

    /// Adds `cells` to column `x`, give or take fours, and the rest of the pieces to the next column.
    void pass_on(int x, int cells) {
        if (cells == 0) return;
        while (std::abs(heights_[x] - heights_[x + 1]) > 2) put(heights_[x] < heights_[x + 1] ? x : x + 1, {4});
        if (try_put(x, {cells, piece_cells - cells})) return;
        // A step of 2 takes one piece, and is then level and takes any. A step of 1 takes two of the three, and after
        // either of them it takes the one that makes up the sum.
        int added = 1;
        while (!try_put(x, {added, piece_cells - added})) ++added;
        const int rest = modulo_piece(cells - added);
        put(x, {rest, piece_cells - rest});
    }

    void close(int rows) {
        // To 3, 2, 2, 1: a staircase that two upright Z pieces raise by two rows.
        put(shaft_ + 1, {1, 2, 1});
        while (rows - heights_[shaft_] >= 2) {
            put(shaft_, {2, 2});
            put(shaft_ + 2, {2, 2});
        }
        if (heights_[shaft_] == rows) {
            put(shaft_ + 1, {1, 1, 2});
        } else {
            put(shaft_ + 2, {1, 3});
            put(shaft_, {1, 2, 1});
        }
    }

    const Progress& progress_;
    int shaft_;  ///< Its first column.
    std::vector<int> heights_;
    Tiling tiling_;
};

}  // namespace

TiledLayer constructed_layer(const Progress& progress) { return Construction(progress).build(); }

}  // namespace tetris::paint::well
