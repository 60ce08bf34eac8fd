#include "draw/art_export.hpp"

#include <set>

#include <fmt/core.h>

#include "art/layout.hpp"
#include "art/padding.hpp"
#include "art/palette_reduction.hpp"
#include "art/playback.hpp"
#include "core/grid_geometry.hpp"
#include "draw/field_view.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/image_writer.hpp"
#include "media/png_writer.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// The last one shows the picture. A longer script takes several pieces a frame.
constexpr int most_frames = 240;

int checked_cell_size(const Picture& picture, std::optional<int> cell_size) {
    const int cells = std::max(picture.width(), picture.height());
    const int size = cell_size.value_or(std::clamp(800 / cells, 2, 24));
    if (size > max_export_side / cells) {
        throw Error(tr("the image would be over the limit of {0} pixels a side; the largest --cell for it is {1}",
                       max_export_side, max_export_side / cells));
    }
    return size;
}

/// Pictures of one size on a surface, drawn as the window draws them.
class Easel {
public:
    Easel(const Picture& picture, int cell_size)
        : cell_size_(cell_size), surface_(make_surface(picture.width() * cell_size, picture.height() * cell_size)) {}

    [[nodiscard]] Point size() const { return {surface_->w, surface_->h}; }

    /// Without a background, empty cells are left as they were: at first, transparent.
    SDL_Surface& draw(const Picture& picture, std::optional<Color> background) {
        const Rect whole{0, 0, size().x, size().y};
        canvas_.begin(size());
        if (background) canvas_.fill(whole, *background);
        FieldView(canvas_, whole, picture.width(), picture.height(), cell_size_, {.relief = art_relief})
            .draw_picture(picture);
        canvas_.finish(*surface_);
        return *surface_;
    }

private:
    int cell_size_;
    Surface surface_;
    Canvas canvas_;
};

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

struct GifFrame {
    Picture picture;
    Milliseconds duration;
};

std::vector<GifFrame> frames_of(Artwork artwork) {
    Playback playback(std::move(artwork), {.step = Milliseconds(1)});
    std::vector<GifFrame> frames;
    const int pieces_a_frame = divide_up(playback.length(), most_frames - 1);
    playback.prepare_seeking();
    for (int pieces = 0; pieces < playback.length(); pieces += pieces_a_frame) {
        playback.seek(pieces);
        frames.push_back({with_falling_pieces(playback), Milliseconds(playback.length() < 40 ? 200 : 80)});
    }
    playback.seek(playback.length());
    frames.push_back({playback.picture(), std::chrono::seconds(3)});
    return frames;
}

/// Brings the frames down to the colours that a GIF can hold, and returns those.
std::vector<Color> reduce_colors(std::vector<GifFrame>& frames) {
    // One is the background, and a block takes three: its face, its light edge and its shaded one.
    constexpr int most_block_colors = (GifWriter::most_colors - 1) / 3;
    Histogram histogram;
    for (const GifFrame& frame : frames) {
        for (const auto& [color, count] : histogram_of(frame.picture)) histogram[color] += count;
    }
    std::vector<Color> palette;
    for (const auto& [color, count] : histogram) palette.push_back(color);
    if (std::ssize(palette) <= most_block_colors) return palette;

    palette = choose_palette(histogram, most_block_colors);
    const std::vector<Oklab> places = to_oklab(palette);
    std::map<Color, Color> stand_ins;
    for (const auto& [color, count] : histogram) stand_ins[color] = palette[nearest(places, to_oklab(color))];
    for (GifFrame& frame : frames) {
        for (std::optional<Color>& cell : frame.picture) {
            if (cell) cell = stand_ins[*cell];
        }
    }
    return palette;
}

/// Found by drawing a block of each colour, so that only `FieldView` need know what a block looks like.
std::vector<Color> pixel_colors(const std::vector<Color>& block_colors, Color background, int cell_size) {
    std::set<Color> colors{background};
    for (const Color color : block_colors) {
        const Picture block(1, 1, color);
        Easel easel(block, cell_size);
        const SDL_Surface& drawn = easel.draw(block, background);
        for (int y = 0; y < drawn.h; ++y) {
            for (const Uint32 pixel : pixel_row(drawn, y)) colors.insert(rgb(pixel));
        }
    }
    return {colors.begin(), colors.end()};
}

std::string gif_of(const Artwork& artwork, std::optional<int> cell_size) {
    const Picture blank = blank_picture(artwork);
    const int size = checked_cell_size(blank, cell_size);
    std::vector<GifFrame> frames = frames_of(without_padding(artwork));
    Easel easel(blank, size);
    GifWriter gif(easel.size(), pixel_colors(reduce_colors(frames), artwork.background, size));
    for (const auto& [picture, duration] : frames) gif.add_frame(easel.draw(picture, artwork.background), duration);
    return gif.finish();
}

std::string png_of(const Artwork& artwork, std::optional<int> cell_size) {
    const Picture picture = cropped(finished_picture(artwork));
    if (picture.width() == 0) throw Error(tr("the script leaves an empty field: there is no picture to render"));
    return encode_png(Easel(picture, checked_cell_size(picture, cell_size)).draw(picture, std::nullopt));
}

}  // namespace

void export_art(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size) {
    check_can_save(file);
    save_file(file, has_extension(file, ".gif") ? gif_of(artwork, cell_size) : png_of(artwork, cell_size));
}

}  // namespace tetris
