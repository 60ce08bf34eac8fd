#include "media/gif_writer.hpp"

#include <map>
#include <memory>

#include <cgif.h>

#include "art/block_look.hpp"
#include "art/measure.hpp"
#include "art/palette_reduction.hpp"
#include "tetris/core/error.hpp"

namespace tetris {
namespace {

/// A GIF has 256 colours. One is the background, one marks unchanged pixels, and a block takes three.
constexpr int most_block_colors = 84;

/// The colour table, and the pixels of a block of each colour as indexes into it.
class Tiles {
public:
    Tiles(const Histogram& colors, Color background, int size) : empty_(size, size, index_of(background)) {
        std::vector<Color> palette;
        for (const auto& [color, count] : colors) palette.push_back(color);
        if (std::ssize(palette) > most_block_colors) palette = choose_palette(colors, most_block_colors);
        const std::vector<Oklab> places = to_oklab(palette);
        for (const Color color : palette) {
            Grid<std::uint8_t>& tile = tiles_.emplace_back(size, size);
            tile.for_each(
                [&](Point at, std::uint8_t) { tile[at] = index_of(block_pixel(color, art_relief, size, at.x, at.y)); });
        }
        for (const auto& [color, count] : colors) tile_index_[color] = nearest(places, to_oklab(color));
    }

    /// Top row first.
    [[nodiscard]] std::vector<std::uint8_t> pixels_of(const Picture& picture) const {
        std::vector<std::uint8_t> pixels;
        for (int y = picture.height() - 1; y >= 0; --y) {
            for (int line = 0; line < empty_.height(); ++line) {
                for (const std::optional<Color>& cell : picture.row(y)) {
                    const auto row = (cell ? tiles_[tile_index_.at(*cell)] : empty_).row(line);
                    pixels.insert(pixels.end(), row.begin(), row.end());
                }
            }
        }
        return pixels;
    }

    std::vector<std::uint8_t>& table() { return table_; }

private:
    std::uint8_t index_of(Color color) {
        const auto [entry, is_new] = indexes_.try_emplace(color, static_cast<std::uint8_t>(indexes_.size()));
        if (is_new) table_.insert(table_.end(), {color.red, color.green, color.blue});
        return entry->second;
    }

    std::vector<std::uint8_t> table_;
    std::map<Color, std::uint8_t> indexes_;
    Grid<std::uint8_t> empty_;
    std::vector<Grid<std::uint8_t>> tiles_;
    std::map<Color, std::size_t> tile_index_;
};

int append_gif_bytes(void* text, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(text)->append(data, data + size);
    return 0;
}

}  // namespace

void GifWriter::add_frame(Picture picture, std::chrono::milliseconds duration) {
    frames_.push_back({std::move(picture), duration});
}

std::string GifWriter::finish() {
    Histogram colors;
    for (const Frame& frame : frames_) {
        for (const auto& [color, count] : histogram_of(frame.picture)) colors[color] += count;
    }
    Tiles tiles(colors, background_, cell_size_);

    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = tiles.table().data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(tiles.table().size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(frames_.front().picture.width() * cell_size_);
    config.height = static_cast<std::uint16_t>(frames_.front().picture.height() * cell_size_);
    config.pWriteFn = append_gif_bytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    if (!gif) throw Error("cannot start the GIF");

    for (const Frame& frame : frames_) {
        std::vector<std::uint8_t> pixels = tiles.pixels_of(frame.picture);
        CGIF_FrameConfig frame_config{};
        frame_config.pImageData = pixels.data();
        frame_config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame_config.delay = static_cast<std::uint16_t>(frame.duration.count() / 10);
        // A failure here is remembered, and reported on closing.
        cgif_addframe(gif.get(), &frame_config);
    }
    if (cgif_close(gif.release()) != CGIF_OK) throw Error("cannot encode the GIF");
    return bytes;
}

}  // namespace tetris
