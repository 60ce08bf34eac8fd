#include "paint/search/mapping.hpp"

#include <algorithm>
#include <limits>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "paint/field_limits.hpp"
#include "paint/search/cell_features.hpp"

namespace tetris::paint {
namespace {

constexpr float impossible = std::numeric_limits<float>::infinity();

/// What all cells of one colour cost, for each set of pieces that might carry it.
using ColorCosts = std::array<float, piece_set_count>;

bool o_can_paint(const Target& target, int color) {
    Picture cells(art_field_width, target.rows());
    target.cells.for_each([&](Point at, const TargetCell& cell) {
        if (cell.color == color) cells[at] = Color{};
    });
    return comes_in_pairs(cells, Color{});
}

std::vector<ColorCosts> costs_by_color(const Target& target, const Weights& weights) {
    std::vector<ColorCosts> costs(std::ranges::max(target.cells, {}, &TargetCell::color).color);
    target.cells.for_each([&](Point at, const TargetCell& cell) {
        if (cell.color == 0) return;
        const CellFeatures features(target, at);
        for (PieceSet pieces = 1; pieces <= any_piece; ++pieces) {
            costs[cell.color - 1][pieces] += features.cost(weights, pieces);
        }
    });
    for (std::size_t i = 0; i < costs.size(); ++i) {
        if (!o_can_paint(target, static_cast<int>(i) + 1)) costs[i][only(Tetromino::O)] = impossible;
    }
    return costs;
}

struct PartialMapping {
    float cost = 0;
    Mapping mapping;
    PieceSet unused = any_piece;
};

}  // namespace

ColorNumbers::ColorNumbers(const Picture& picture) {
    for (const auto& [color, count] : histogram_of(picture)) colors_.push_back(color);
}

std::uint8_t ColorNumbers::number_of(Color color) const {
    const auto found = std::ranges::find(colors_, color);
    return found == colors_.end() ? 0 : static_cast<std::uint8_t>(found - colors_.begin() + 1);
}

Target ColorNumbers::target_of(const Picture& picture, bool free_colors) const {
    Target target{{art_field_width, stack_height(picture)}, free_colors};
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) target.cells[at] = {number_of(*cell), any_piece};
    });
    return target;
}

Mapping ColorNumbers::mapping_of(const Palette& palette) const {
    Mapping mapping;
    for (const Tetromino type : all_tetrominoes) mapping[type] = number_of(palette[type]);
    return mapping;
}

Palette ColorNumbers::palette_of(const Mapping& mapping) const {
    Palette palette = default_art_palette;
    for (const Tetromino type : all_tetrominoes) {
        if (mapping[type] != 0) palette[type] = colors_[mapping[type] - 1];
    }
    return palette;
}

Entry ColorNumbers::entry_for(Move move) const {
    Entry entry = move.entry();
    if (move.color != 0) entry.color = colors_[move.color - 1];
    return entry;
}

Palette palette_for_free_colors(const Picture& picture) {
    Palette palette;
    palette.values.fill(choose_palette(histogram_of(picture), 1).front());
    return palette;
}

std::vector<Mapping> promising_mappings(const Target& target, const Weights& weights, std::size_t count) {
    const std::vector<ColorCosts> costs = costs_by_color(target, weights);
    // Each colour in turn takes a subset of the pieces left, and the last takes them all: at most 16,800 ways.
    std::vector<PartialMapping> partials(1);
    for (int color = 1; color <= std::ssize(costs); ++color) {
        const int colors_left = static_cast<int>(costs.size()) - color;
        std::vector<PartialMapping> longer;
        for (const PartialMapping& partial : partials) {
            for (PieceSet pieces = partial.unused; pieces != 0; pieces = (pieces - 1) & partial.unused) {
                PartialMapping next{partial.cost + costs[color - 1][pieces], partial.mapping,
                                    static_cast<PieceSet>(partial.unused ^ pieces)};
                const bool shares_out = colors_left == 0 ? next.unused == 0 : std::popcount(next.unused) >= colors_left;
                if (!shares_out || next.cost == impossible) continue;
                for (const Tetromino type : all_tetrominoes) {
                    if ((pieces & only(type)) != 0) next.mapping[type] = static_cast<std::uint8_t>(color);
                }
                longer.push_back(next);
            }
        }
        partials = std::move(longer);
    }

    std::vector<Mapping> best(std::min(count, partials.size()));
    const auto last = partials.begin() + std::ssize(best);
    std::ranges::partial_sort(partials, last, {},
                              [](const PartialMapping& p) { return std::pair(p.cost, p.mapping.values); });
    std::transform(partials.begin(), last, best.begin(), [](const PartialMapping& partial) { return partial.mapping; });
    return best;
}

Target with_mapping(Target target, const Mapping& mapping) {
    for (TargetCell& cell : target.cells) {
        cell.pieces = 0;
        for (const Tetromino type : all_tetrominoes) {
            if (mapping[type] == cell.color) cell.pieces |= only(type);
        }
    }
    return target;
}

}  // namespace tetris::paint
