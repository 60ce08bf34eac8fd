#include "media/image_writer.hpp"

#include <cassert>

#include <cgif.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

int append_gif_bytes(void* text, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(text)->append(data, data + size);
    return 0;
}

}  // namespace

GifWriter::GifWriter(Point size, const std::vector<Color>& colors) : gif_(nullptr, cgif_close) {
    assert(std::ssize(colors) <= most_colors);
    std::vector<std::uint8_t> table;
    for (const Color color : colors) {
        indexes_[color.hex()] = static_cast<std::uint8_t>(table.size() / 3);
        table.insert(table.end(), {color.red, color.green, color.blue});
    }
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.x);
    config.height = static_cast<std::uint16_t>(size.y);
    config.pWriteFn = append_gif_bytes;
    config.pContext = &bytes_;
    gif_.reset(cgif_newgif(&config));
    if (!gif_) throw Error(tr("cannot start the GIF"));
}

void GifWriter::add_frame(const SDL_Surface& frame, std::chrono::milliseconds duration) {
    std::vector<std::uint8_t> pixels;
    pixels.reserve(static_cast<std::size_t>(frame.w) * frame.h);
    // Most pixels are like the one before, which saves looking them up.
    auto last = indexes_.begin();
    for (int y = 0; y < frame.h; ++y) {
        for (const Uint32 pixel : pixel_row(frame, y)) {
            if (last->first != rgb(pixel).hex()) last = indexes_.find(rgb(pixel).hex());
            if (last == indexes_.end()) throw std::logic_error("a frame has a colour that the GIF lacks");
            pixels.push_back(last->second);
        }
    }
    CGIF_FrameConfig config{};
    config.pImageData = pixels.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>(duration.count() / 10);
    // A failure here is remembered, and reported on closing.
    cgif_addframe(gif_.get(), &config);
}

std::string GifWriter::finish() {
    if (cgif_close(gif_.release()) != CGIF_OK) throw Error(tr("cannot encode the GIF"));
    return std::move(bytes_);
}

}  // namespace tetris
