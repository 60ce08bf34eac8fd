#pragma once

#include <vector>

#include "paint/search/moves.hpp"
#include "paint/search/weights.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// The colour, numbered from 1, that each piece carries.
using Mapping = PerTetromino<std::uint8_t>;

/// A picture's colours, numbered from 1 as the search knows them.
class ColorNumbers {
public:
    explicit ColorNumbers(const Picture& picture);

    /// 0 if the picture does not have the colour.
    [[nodiscard]] std::uint8_t number_of(Color color) const;

    /// The picture as a target in which any piece may leave any cell.
    [[nodiscard]] Target target_of(const Picture& picture, bool free_colors) const;
    [[nodiscard]] Mapping mapping_of(const Palette& palette) const;
    [[nodiscard]] Palette palette_of(const Mapping& mapping) const;
    /// With free colours, the entry has the colour that the move was planned with.
    [[nodiscard]] Entry entry_for(Move move) const;

private:
    std::vector<Color> colors_;
};

/// seigot/tetris ignores a piece's own colour. This palette, all in the picture's main colour, at least shows the
/// outline.
Palette palette_for_free_colors(const Picture& picture);

/// Up to `count` ways to share the seven pieces among the target's colours, the most promising first.
std::vector<Mapping> promising_mappings(const Target& target, const Weights& weights, std::size_t count);

/// The target with each cell's pieces set by its colour.
Target with_mapping(Target target, const Mapping& mapping);

}  // namespace tetris::paint
