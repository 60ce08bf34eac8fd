#include "paint/fitting/exercises.hpp"

#include "paint/random_pictures.hpp"
#include "paint/search/mapping.hpp"

namespace tetris::fitting {
namespace {

using namespace paint;
using Colors = Grid<TargetCell>;

int cells_in(std::span<const TargetCell> row) {
    return static_cast<int>(std::ranges::count_if(row, &TargetCell::color));
}

/// Cuts some rows down to a stem of one to three cells.
void add_stem(Random& random, Colors& cells) {
    const int bottom = random.below(cells.height());
    const int top = std::min(cells.height(), bottom + random.between(1, 5));
    const int left = random.between(2, 5);
    const int right = left + random.below(3);
    for (int y = bottom; y < top; ++y) {
        for (int x = 0; x < row_bits; ++x) {
            std::uint8_t& color = cells[{x, y}].color;
            color = x < left || x > right ? 0 : std::max<std::uint8_t>(color, 1);
        }
    }
}

/// A line one cell wide, as the outlines of sprites are.
void add_line(Random& random, Colors& cells, std::uint8_t color) {
    Point at{random.below(row_bits), random.below(cells.height())};
    Point heading;
    for (int length = random.between(4, 20); length > 0 && cells.contains(at); --length) {
        if (cells[at].color != 0) cells[at].color = color;
        if (heading == Point{} || random.percent(35)) heading = {random.between(-1, 1), random.between(-1, 1)};
        at = at + heading;
    }
}

void mirror(Colors& cells) {
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 5; x < row_bits; ++x) cells[{x, y}] = x == row_bits - 1 ? TargetCell{} : cells[{8 - x, y}];
    }
}

/// Closes the gaps that the other steps leave in the numbers of the colours.
void renumber(Colors& cells) {
    std::vector<std::uint8_t> seen{0};
    for (TargetCell& cell : cells) {
        if (std::ranges::find(seen, cell.color) == seen.end()) seen.push_back(cell.color);
        cell.color = static_cast<std::uint8_t>(std::ranges::find(seen, cell.color) - seen.begin());
    }
}

Target drawn_target(Random& random, int rows, int colors) {
    using enum test::Silhouette;
    constexpr std::array others{blob, blob, blob, blob, blob, blob, noise, sparse};
    const test::Silhouette outline = random.percent(50) ? solid : others[random.below(others.size())];
    Target target = test::random_target(random, outline, rows, colors);
    if (outline == blob && random.percent(60)) add_stem(random, target.cells);
    const auto line_color = static_cast<std::uint8_t>(random.between(1, colors));
    for (int lines = random.between(-3, 5); lines > 0; --lines) add_line(random, target.cells, line_color);
    if (random.percent(25)) mirror(target.cells);
    renumber(target.cells);
    return target;
}

/// Pieces have four cells and rows ten, so an odd number of cells can never be added.
bool can_be_painted(const Exercise& exercise) {
    int cells = std::popcount(exercise.start.cells);
    for (int y = 0; y < exercise.target.rows(); ++y) {
        const int count = cells_in(exercise.target.cells.row(y));
        if (count % row_bits == 0) return false;
        if (y >= exercise.start.base) cells += count;
    }
    return cells % 2 == 0;
}

}  // namespace

Exercise new_exercise(Random& random, const Weights& weights, const Syllabus& syllabus, Bits rubble) {
    const int rows = random.percent(syllabus.percent_tall) ? random.between(low_rows + 1, art_picture_rows)
                                                           : random.between(4, low_rows);
    const bool free_colors = random.percent(10);
    const int at_least = random.between(1, 3);
    const int colors = free_colors ? random.between(4, 30) : std::max(at_least, random.between(1, 6));
    State start{.base = static_cast<std::uint8_t>(std::max(0, rows - random.between(1, syllabus.most_rows_to_paint)))};
    if (random.percent(syllabus.percent_under_rubble) && start.base + height_of(rubble) <= art_picture_rows + 1)
        start.cells = rubble;
    while (true) {
        Exercise exercise{drawn_target(random, rows, colors), start};
        if (!can_be_painted(exercise)) continue;
        Target& target = exercise.target;
        target.is_modern = syllabus.is_fair();
        target.free_colors = free_colors;
        if (free_colors) {
            for (TargetCell& cell : target.cells) cell.pieces = cell.color == 0 ? 0 : any_piece;
            return exercise;
        }
        // Mostly the mappings that would be used, and enough of the others to learn why they are not.
        const std::vector<Mapping> mappings = promising_mappings(target, weights, random.percent(90) ? 12 : 400);
        if (mappings.empty()) continue;
        target = with_mapping(target, mappings[random.below(static_cast<int>(mappings.size()))]);
        return exercise;
    }
}

}  // namespace tetris::fitting
