#include "tetris/art/picture.hpp"

#include <algorithm>

#include "art/layout.hpp"
#include "art/measure.hpp"
#include "core/grid_geometry.hpp"
#include "tetris/art/art_player.hpp"

namespace tetris {

Picture picture_of(const Playfield& field, const Palette& palette) {
    Picture picture(field.stack().width(), field.stack().rows());
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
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

Picture finished_picture(const Artwork& artwork) {
    Picture whole = blank_picture(artwork);
    for (const Panel& panel : artwork.panels) {
        ArtPlayer player(panel.script);
        player.play_to(panel.script.picture_length());
        paste_panel(whole, panel, picture_of(player.field(), panel.script.palette));
    }
    return whole;
}

Picture cropped(const Picture& picture) {
    const Bounds bounds = bounds_of(picture);
    return picture.part(bounds.corner, bounds.width, bounds.height);
}

}  // namespace tetris
