#pragma once

#include "paint/search/shapes.hpp"
#include "paint/search/window_cells.hpp"

namespace tetris::paint {

/// An empty cell that the network looks at: the first free one of a column, or one that is unpainted or covered.
struct Site {
    std::array<int, 9> features;
    int x;
    // The row of the picture in each `Role`, or `no_row`:
    int own_row;
    int over_row;
    int ahead_row;

    static constexpr int no_row = -1;
};

/// Reads the network's inputs off a state. All of it is in the header so that a score compiles to one flat function.
class NetworkFeatures {
public:
    explicit NetworkFeatures(const WindowCells& window) : window_(window) { find_reach(); }

    template <class Visitor>
    void for_each_site(const Visitor& visit) const {
        const Bits under = window_.problem.under_row(window_.state.base);
        const Bands filled = bands_of(window_.state.cells, under, walls);
        const Bands blanks = bands_of(window_.blanks, whole_row & ~under, 0);
        const std::array<Bits, 8> neat_sets = as_piece_sets(neat_);
        const std::array<Bits, 8> snug_sets = as_piece_sets(snug_);
        const Bits first_free = (above(window_.shadow) | whole_row) & ~window_.shadow & whole_window;
        for (Bits sites = first_free | window_.unpainted | window_.covered(); sites != 0; sites &= sites - 1) {
            const int bit = std::countr_zero(sites);
            const int y = bit / row_bits;
            const int x = bit % row_bits;
            // `as_piece_sets` explains the layout.
            const auto here = [bit](const std::array<Bits, 8>& sets) {
                return axis::Pieces(sets[bit % 8] >> (bit / 8 * 8) & any_piece);
            };
            visit(site_at(x, y, filled[y] >> x, blanks[y] >> x, here(neat_sets), here(snug_sets)));
        }
    }

    template <class Visitor>
    void for_each_overall_feature(const Visitor& visit) const {
        using namespace network_tables;
        const int in_jigsaw = std::popcount(window_.needed() & shadow_of(window_.view.kept_rows));
        visit(labels(window_.labels()));
        visit(
            progress(RowsAhead(window_.rows_left()), headroom_of(window_.problem.target()), window_.next_row_floats()));
        visit(jigsaw(OddCells(in_jigsaw % 4), WholePieces(in_jigsaw / 4)));
        visit(ceiling(window_.altitude(0), Height(window_.height)));
        window_.visit_ending(ending, visit);
        for (int y = 0; y < window_.height; ++y) {
            const auto needed = static_cast<unsigned>(row_of(window_.needed(), y));
            const auto covered = static_cast<unsigned>(row_of(window_.covered(), y));
            const Kind kind = window_.kind(y);
            visit(row_counts(kind, NeededCells(std::popcount(needed)), CoveredCells(std::popcount(covered))));
            visit(left_half(kind, HalfPattern(needed % HalfPattern::size)));
            visit(right_half(kind, HalfPattern(needed >> (row_bits - 6))));
        }
        for (std::size_t i = 0; i < neat_.values.size(); ++i) {
            const Bits neat = neat_.values[i];
            visit(piece_use(StartsNextRow(starting_.values[i] != 0), Type(i),
                            NeatGaps((std::popcount(neat & window_.gaps) + 2) / 3),
                            NeatUnpainted(std::popcount(neat & window_.unpainted))));
        }
    }

private:
    /// A *band* is the four rows from one under a row to two over it. Each takes 16 bits, with two more columns on each
    /// side, so that the surroundings of a site can be cut out with no regard for edges.
    using Bands = std::array<Bits, window_rows>;
    static constexpr Bits walls = 0b11'0000000000'11;

    static Bands bands_of(Bits cells, Bits under, Bits sides) {
        const auto padded = [&](Bits row) { return (row & whole_row) << 2U | sides; };
        Bits band = padded(under) << 16U | padded(cells) << 32U | padded(below(cells)) << 48U;
        Bands bands{};
        cells = below(cells, 2);
        for (Bits& next : bands) {
            next = band = band >> 16U | padded(cells) << 48U;
            cells = below(cells);
        }
        return bands;
    }

    /// Packs the 3 by 3 cells around a site into 9 bits. The band's lowest bit is two columns left of the site.
    static axis::Around around(Bits band) {
        const Bits spread = band >> 1U & 0x0007'0007'0007U;
        return axis::Around((spread | spread >> 13U | spread >> 26U) & 0x1FFU);
    }

    /// Packs the first two columns of the band's four rows into 8 bits.
    static axis::Flank flank(Bits band) {
        Bits spread = band & 0x0003'0003'0003'0003U;
        spread |= spread >> 14U;
        return axis::Flank((spread | spread >> 28U) & 0xFFU);
    }

    /// Transposes the cells of each piece into the pieces of each cell. Cell i's `PieceSet` is byte i / 8 of word i
    /// % 8.
    static std::array<Bits, 8> as_piece_sets(const PerTetromino<Bits>& cells) {
        std::array<Bits, 8> sets{};
        for (std::size_t piece = 0; piece < cells.values.size(); ++piece) {
            const Bits own = cells.values[piece];
            for (Bits word = 0; word < sets.size(); ++word)
                sets[word] |= (own >> word & 0x0101'0101'0101'0101U) << piece;
        }
        return sets;
    }

    /// Finds the cells that the very next piece could fill.
    void find_reach() {
        const Bits nothing_needed_under = window_.supported | above(window_.blanks) | whole_row;
        const int kept_with_next = (window_.state.kept | 1 << window_.height) % (1 << window_rows);
        const PictureView& with_next_row = window_.problem.view(window_.state.base, kept_with_next);
        for_each_shape([&](auto constant) {
            constexpr Shape shape = constant();
            const Bits room = ~window_.shadow & window_.view.allowed[shape.type];
            const Bits landings = landing_places(shape, room, window_.supported);
            reachable_ |= covered_from(shape, landings);
            const Bits neat = landings & places_lying_on(shape, nothing_needed_under);
            const Bits snug = neat & below(rows_below(window_.height), height_of(shape.cells) - 1);
            neat_[shape.type] |= covered_from(shape, neat);
            snug_[shape.type] |= covered_from(shape, snug);
            starting_[shape.type] |=
                covered_from(shape, neat & places_within(shape, with_next_row.allowed[shape.type]));
        });
        for (Bits& cells : starting_.values) {
            cells = row_of(cells, window_.height);
            next_row_reach_ |= cells;
        }
    }

    [[nodiscard]] Site site_at(int x, int y, Bits filled, Bits blanks, axis::Pieces neat, axis::Pieces snug) const {
        using namespace network_tables;
        const State& state = window_.state;
        const unsigned kept = state.kept;
        const int bit = y * row_bits + x;
        const int lid = std::popcount(window_.shadow >> bit & first_column);
        const int rows_up_to_here = state.base + std::popcount(kept & ((2U << y) - 1));
        const unsigned kept_near = (kept << 1U >> y) & 0b111U;  // Rows y - 1, y and y + 1.
        return {{filled_around(around(filled)), blanks_around(around(blanks)), left_flank(flank(filled)),
                 right_flank(flank(filled >> 3U)),
                 rows_around(NearLabels(kept_near), KeptHigher(kept >> (y + 2) != 0), OnBase(y == 0),
                             Depth(window_.height - y)),
                 access(StartsNextRow(bit_at(next_row_reach_, x)), Lid(lid), Reachable(bit_at(reachable_, bit)),
                        Kept(state.is_kept(y))),
                 neat_pieces(neat), snug_pieces(snug), position(Column(x), window_.altitude(y))},
                x,
                state.is_kept(y) ? rows_up_to_here - 1 : Site::no_row,
                window_.is_buried(y) ? rows_up_to_here : Site::no_row,
                state.next_row()};
    }

    const WindowCells& window_;
    Bits reachable_ = 0;
    PerTetromino<Bits> neat_;
    PerTetromino<Bits> snug_;
    PerTetromino<Bits> starting_;  ///< The columns of the picture's next row that each piece can paint at once.
    Bits next_row_reach_ = 0;      ///< The columns of the picture's next row that any piece can paint at once.
};

}  // namespace tetris::paint
