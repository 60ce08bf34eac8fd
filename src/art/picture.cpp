#include "tetris/art/picture.hpp"

#include "core/grid_geometry.hpp"

namespace tetris {

Picture picture_of(const Playfield& field, const Palette& palette) { return picture_of(field.blocks(), palette); }

Picture picture_of(const Grid<std::optional<Block>>& blocks, const Palette& palette) {
    Picture picture(blocks.width(), blocks.height());
    blocks.for_each([&](Point at, const std::optional<Block>& block) {
        if (block) picture[at] = block->color(palette);
    });
    return picture;
}

Picture picture_of(const Image& image) {
    Picture picture(image.width(), image.height());
    image.for_each([&](Point at, Pixel pixel) {
        if (pixel.is_visible()) picture[at] = pixel.color;
    });
    return picture;
}

Picture cropped(const Picture& picture) {
    const Bounds bounds = bounds_of(picture, [](const std::optional<Color>& cell) { return cell.has_value(); });
    return picture.part(bounds.corner, bounds.width, bounds.height);
}

}  // namespace tetris
