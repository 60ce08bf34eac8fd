#include "paint/search/moves.hpp"

#include <cassert>

#include "core/wide_instructions.hpp"
#include "paint/search/shapes.hpp"
#include "tetris/game/rules.hpp"

namespace tetris::paint {
namespace {

/// The cells of the top four rows that each shape passes through on its way to each column.
struct Paths {
    std::array<std::array<Bits, row_bits>, shapes.size()> cells{};
    /// The columns, as a row, that a modern piece crosses. It turns once it is over its place.
    std::array<std::array<Bits, row_bits>, shapes.size()> modern_columns{};
    /// The cells that stop a modern piece from coming down a row as it appears.
    PerTetromino<Bits> under_new_piece;
    int pivot_y = 0;
};

Paths find_paths() {
    const Rules rules = contest_rules(1);
    Paths paths{.pivot_y = rules.spawn(Tetromino::I).pivot.y};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Shape& shape = shapes[i];
        for (int x = 0; x < row_bits && bit_at(shape.places, x) != 0; ++x) {
            const auto passing = [&](const Piece& piece) {
                for (const Point cell : contest_rotation().cells(piece)) {
                    paths.cells[i][x] |= in_row(Bits{1} << cell.x, cell.y - art_picture_rows);
                }
                return piece;
            };
            Piece piece = passing(rules.spawn(shape.type));
            while (piece.direction != shape.direction) piece = passing(piece.turned(1));
            const int goal = x + shape.pivot.x;
            while (piece.pivot.x != goal) piece = passing(piece.moved(goal < piece.pivot.x ? -1 : 1, 0));

            // A modern piece appears in columns 3 to 5, or 3 to 6 if it is an I.
            const int width = row_bits + 1 - std::popcount(shape.places & whole_row);
            const int left = std::min(x, 3);
            const int right = std::max(x + width - 1, shape.type == Tetromino::I ? 6 : 5);
            paths.modern_columns[i][x] = (Bits{2} << right) - (Bits{1} << left);
        }
    }
    for (const Tetromino type : all_tetrominoes) {
        for (const Point cell : srs_rotation().cells(modern_rules().spawn(type).moved(0, -1))) {
            paths.under_new_piece[type] |= in_row(Bits{1} << cell.x, cell.y - art_picture_rows) & rows_below(2);
        }
    }
    return paths;
}

/// A script's piece appears in the top four rows of the field, turns, and steps sideways before it drops. A stack that
/// reaches so high can be in its way.
class WayIn {
public:
    WayIn(const Problem& problem, const State& state) : base_(state.base), is_modern_(problem.target().is_modern) {
        if (base_ + height_of(state.cells) <= art_picture_rows) return;
        for (int y = art_picture_rows; y < base_; ++y) top_ |= in_row(problem.wanted_in_row(y), y - art_picture_rows);
        top_ |= base_ < art_picture_rows ? below(state.cells, art_picture_rows - base_)
                                         : above(state.cells, base_ - art_picture_rows);
    }

    /// Whether a piece can be steered to over `place`, a landing in the window that is open to the sky.
    [[nodiscard]] bool leads_to(const Shape& shape, int place) const { return top_ == 0 || is_clear(shape, place); }

private:
    // Seldom needed, so it is kept out of the search's inner loop.
    [[nodiscard]] [[gnu::noinline]] bool is_clear(const Shape& shape, int place) const {
        static const Paths paths = find_paths();
        const auto index = static_cast<std::size_t>(&shape - shapes.data());
        Bits path = paths.cells[index][place % row_bits];
        if (is_modern_) {
            // A modern piece steps down a row as it appears, if it can, and then crosses in these two rows.
            const int row = (paths.under_new_piece[shape.type] & top_) == 0 ? 1 : 2;
            const Bits columns = paths.modern_columns[index][place % row_bits];
            path |= in_row(columns, row) | in_row(columns, row + 1);
        }
        return base_ + place / row_bits + shape.pivot.y <= paths.pivot_y && (path & top_) == 0;
    }

    Bits top_ = 0;  ///< What is in the top four rows of the field.
    int base_;
    bool is_modern_;
};

/// Takes a row out of the window, and lets those over it come down.
State without_row(State state, int y) {
    state.cells = (state.cells & rows_below(y)) | (below(state.cells) & ~rows_below(y));
    const unsigned lower_labels = (1U << y) - 1;
    state.kept = static_cast<std::uint8_t>((state.kept & lower_labels) | (state.kept >> 1U & ~lower_labels));
    return state;
}

/// Clears the full scaffold rows from `low` to under `high`, and lets finished rows at the bottom join the base.
State settled(const Problem& problem, State state, int low, int high) {
    for (int y = high - 1; y >= low; --y) {
        if (row_of(state.cells, y) != whole_row) continue;
        assert(!state.is_kept(y));
        state = without_row(state, y);
    }
    while (state.is_kept(0) && (state.cells & whole_row) == problem.wanted_in_row(state.base)) {
        state = without_row(state, 0);
        ++state.base;
    }
    problem.assert_sound(state);
    return state;
}

/// Adds the drop once for each way to label the rows that it is the first to touch.
void add_labellings(const Problem& problem, const State& before, Move move, Bits piece, std::vector<Successor>& out) {
    assert(std::popcount(piece) == 4 && (piece & ~whole_window) == 0);
    assert((piece & shadow_of(before.cells)) == 0 && "a drop passes through nothing");
    assert((piece & problem.supported_cells(before)) != 0 && "a drop ends on something");
    const int old_height = height_of(before.cells);
    const int top = height_of(piece);
    const unsigned labellings = 1U << std::max(0, top - old_height);
    for (unsigned labels = 0; labels < labellings; ++labels) {
        const State placed{before.cells | piece, before.base,
                           static_cast<std::uint8_t>(before.kept | labels << old_height)};
        const PictureView& view = problem.view(placed);
        if ((piece & ~view.allowed[move.type]) != 0) continue;

        // A kept cell never goes away, so nothing under it can be filled later.
        const Bits needed = view.to_fill() & ~placed.cells;
        if ((shadow_of(piece & view.kept_rows) & needed) != 0) continue;
        if (!problem.one_piece_may_leave(placed, piece)) continue;
        if (problem.target().free_colors) move.color = problem.first_color(placed, piece);
        out.push_back({settled(problem, placed, std::countr_zero(piece) / row_bits, top), move});
    }
}

void add_successors(const Problem& problem, const State& state, PieceSet pieces, std::vector<Successor>& successors) {
    const PictureView& view = problem.view(state);
    const Bits under_the_sky = ~shadow_of(state.cells);
    const Bits supported = problem.supported_cells(state);
    const WayIn way_in(problem, state);
    for (const Shape& shape : shapes) {
        if ((pieces & only(shape.type)) == 0) continue;
        Bits landings = landing_places(shape, under_the_sky & view.allowed[shape.type], supported);
        for (; landings != 0; landings &= landings - 1) {
            const int place = std::countr_zero(landings);
            if (!way_in.leads_to(shape, place)) continue;
            const Move move{shape.type, static_cast<std::uint8_t>(shape.direction),
                            static_cast<std::uint8_t>(place % row_bits + shape.pivot.x)};
            add_labellings(problem, state, move, shape.cells << place, successors);
        }
    }
}

}  // namespace

void find_successors(const Problem& problem, const State& state, std::vector<Successor>& successors, PieceSet pieces) {
    problem.assert_sound(state);
    successors.clear();
    at_full_speed([&] { add_successors(problem, state, pieces, successors); });
}

}  // namespace tetris::paint
