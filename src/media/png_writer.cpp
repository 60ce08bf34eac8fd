#include "media/png_writer.hpp"

#include <string>

#include <SDL_image.h>

#include "io/system/files.hpp"
#include "media/surface.hpp"

namespace tetris {

namespace {

std::size_t SDLCALL append_png_bytes(SDL_RWops* stream, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(stream->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
}

}  // namespace

void save_png(const std::filesystem::path& file, const Image& image) {
    std::string bytes;
    SDL_RWops stream{};
    stream.write = append_png_bytes;
    stream.hidden.unknown.data1 = &bytes;
    if (IMG_SavePNG_RW(surface_of(image).get(), &stream, 0) != 0) throw Error(text_of(file) + ": " + IMG_GetError());
    save_file(file, bytes);
}

}  // namespace tetris
