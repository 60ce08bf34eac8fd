#include "draw/art_export.hpp"

#include <fmt/core.h>

#include "art/block_look.hpp"
#include "art/layout.hpp"
#include "art/playback.hpp"
#include "core/grid_geometry.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/gif_writer.hpp"
#include "media/png_writer.hpp"

namespace tetris {
namespace {

/// The last one shows the picture. A longer script takes several pieces a frame.
constexpr int most_frames = 240;

int checked_cell_size(const Picture& picture, std::optional<int> cell_size) {
    const int cells = std::max(picture.width(), picture.height());
    const int size = cell_size.value_or(std::clamp(800 / cells, 2, 24));
    if (size > max_export_side / cells) {
        throw Error(
            fmt::format("the image would be over the limit of {} pixels a side; the largest --cell for it is {}",
                        max_export_side, max_export_side / cells));
    }
    return size;
}

Image drawn(const Picture& picture, int size) {
    Image image(picture.width() * size, picture.height() * size);
    image.for_each([&](Point at, Pixel) {
        const std::optional<Color> cell = picture[{at.x / size, at.y / size}];
        if (cell) image[at] = {block_pixel(*cell, art_relief, size, at.x % size, size - 1 - at.y % size), 255};
    });
    return image;
}

/// The fields as they stand, with each panel's next piece shown on its way down.
Picture with_falling_pieces(const Playback& playback) {
    Picture whole = playback.picture();
    for (std::size_t i = 0; i < playback.players().size(); ++i) {
        const ArtPlayer& player = playback.players()[i];
        if (player.finished()) continue;
        const Motion motion = player.next_motion();
        const Piece falling = motion.end.moved(0, std::min(3, motion.start.pivot.y - motion.end.pivot.y));
        Picture piece(art_field_width, art_field_rows);
        for (const Point cell : contest_rotation().cells(falling)) {
            piece[cell] = player.entry().block().color(player.script().palette);
        }
        paste_panel(whole, playback.artwork().panels[i], piece);
    }
    return whole;
}

void export_gif(const std::filesystem::path& file, Artwork artwork, std::optional<int> cell_size) {
    const int size = checked_cell_size(blank_picture(artwork), cell_size);
    GifWriter gif(artwork.background, size);
    Playback playback(std::move(artwork), {.step = Milliseconds(1)});
    const int pieces_a_frame = divide_up(playback.length(), most_frames - 1);
    playback.prepare_seeking();
    for (int pieces = 0; pieces < playback.length(); pieces += pieces_a_frame) {
        playback.seek(pieces);
        gif.add_frame(with_falling_pieces(playback), Milliseconds(playback.length() < 40 ? 200 : 80));
    }
    playback.seek(playback.length());
    gif.add_frame(playback.picture(), std::chrono::seconds(3));
    save_file(file, gif.finish());
}

}  // namespace

void export_art(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size) {
    check_can_save(file);
    if (has_extension(file, ".gif")) {
        export_gif(file, without_padding(artwork), cell_size);
        return;
    }
    const Picture picture = cropped(finished_picture(artwork));
    if (picture.width() == 0) throw Error("the script leaves an empty field: there is no picture to render");
    save_png(file, drawn(picture, checked_cell_size(picture, cell_size)));
}

}  // namespace tetris
