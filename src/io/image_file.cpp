#include "io/image_file.hpp"

#include <algorithm>
#include <mutex>

#include <SDL_image.h>
#include <fmt/core.h>
#include <libexif/exif-data.h>

#include "io/files.hpp"
#include "io/surface.hpp"

namespace tetris {
namespace {

constexpr std::size_t max_pixels = std::size_t{max_image_megapixels} * 1'000'000;
/// The widest mural still gets four pixels for each cell.
constexpr int longest_kept_side = 2048;

/// SDL2_image cannot tell the size of an image without decoding it. Refusing its one large allocation stops every
/// format right after the header.
class AllocationCap {
public:
    AllocationCap() {
        static std::once_flag installed;
        std::call_once(installed, [] {
            SDL_calloc_func calloc = nullptr;
            SDL_realloc_func realloc = nullptr;
            SDL_free_func free = nullptr;
            SDL_GetMemoryFunctions(&original(), &calloc, &realloc, &free);
            SDL_SetMemoryFunctions(capped, calloc, realloc, free);
        });
        state() = State::watching;
    }
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;
    ~AllocationCap() { state() = State::off; }

    [[nodiscard]] static bool was_hit() { return state() == State::hit; }

private:
    enum class State : std::uint8_t { off, watching, hit };

    static State& state() {
        thread_local State value = State::off;
        return value;
    }
    static SDL_malloc_func& original() {
        static SDL_malloc_func malloc = nullptr;
        return malloc;
    }
    static void* SDLCALL capped(std::size_t size) {
        if (state() == State::off || size <= 4 * max_pixels + mebibyte) return original()(size);
        state() = State::hit;
        return nullptr;
    }
};

/// Bytes in memory that remember whether a decoder asked for more than there were.
struct Source {
    SDL_RWops* memory;
    bool ran_out = false;

    SDL_RWops stream() {
        SDL_RWops stream{};
        stream.hidden.unknown.data1 = this;
        stream.size = [](SDL_RWops* self) { return SDL_RWsize(of(self).memory); };
        stream.seek = [](SDL_RWops* self, Sint64 offset, int from) {
            return SDL_RWseek(of(self).memory, offset, from);
        };
        stream.read = [](SDL_RWops* self, void* data, std::size_t size, std::size_t count) {
            const std::size_t read = SDL_RWread(of(self).memory, data, size, count);
            of(self).ran_out = read == 0;
            return read;
        };
        return stream;
    }
    static Source& of(SDL_RWops* stream) { return *static_cast<Source*>(stream->hidden.unknown.data1); }
};

Surface load_surface(std::string_view bytes, const std::filesystem::path& extension) {
    const std::string type = text_of(extension).erase(0, 1);
    const AllocationCap cap;
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> memory(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    Source source{memory.get()};
    SDL_RWops stream = source.stream();
    Surface surface(IMG_LoadTyped_RW(&stream, 0, type.c_str()));
    // The JPEG decoder alone says nothing of this, and makes the rest grey.
    if (source.ran_out && bytes.starts_with("\xFF\xD8")) throw Error("the JPEG file is cut short");
    if (AllocationCap::was_hit() || (surface && static_cast<std::size_t>(surface->w) * surface->h > max_pixels)) {
        throw Error(
            fmt::format("the image is over the limit of {} megapixels; scale it down first", max_image_megapixels));
    }
    if (!surface || surface->w < 1 || surface->h < 1) {
        throw Error(
            fmt::format("it is damaged, or no image that can be read ({}); PNG, JPEG, GIF, BMP, WebP, TIFF and SVG "
                        "work, HEIC and AVIF do not",
                        IMG_GetError()));
    }
    return surface;
}

/// 1 to 8, as EXIF numbers them; 1 is upright.
int exif_orientation(std::string_view bytes) {
    using namespace std::string_view_literals;
    // libexif finds the block in a JPEG by itself. In PNG and WebP it is a chunk, which lacks the header.
    std::string block;
    const bool png = bytes.starts_with("\x89PNG");
    const std::size_t chunk =
        png || bytes.starts_with("RIFF") ? bytes.find(png ? "eXIf" : "EXIF") : std::string_view::npos;
    if (chunk != std::string_view::npos) {
        block = std::string("Exif\0\0"sv).append(bytes.substr(std::min(bytes.size(), chunk + (png ? 4 : 8)), 0xFFF0));
        bytes = block;
    }
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()),
                                static_cast<unsigned>(bytes.size())),
        exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int value =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
    return value >= 1 && value <= 8 ? value : 1;
}

/// A row at a time, so that a photo is never held twice.
Image upright_image(SDL_Surface& surface, int orientation) {
    const int stride = (std::max(surface.w, surface.h) + longest_kept_side - 1) / longest_kept_side;
    const int width = std::max(1, surface.w / stride);
    const int height = std::max(1, surface.h / stride);
    const bool transposed = orientation >= 5;
    const bool mirrored = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
    const bool flipped = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
    Image image = transposed ? Image(height, width) : Image(width, height);

    const Surface line = make_surface(surface.w, 1);
    const std::span<Uint32> pixels = pixel_row(*line, 0);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    const auto middle = [](int index, int count, int size) { return static_cast<int>((index + 0.5) * size / count); };
    for (int y = 0; y < height; ++y) {
        // Pixels of a transparent colour key are skipped, not written.
        std::ranges::fill(pixels, 0);
        const SDL_Rect source{0, middle(y, height, surface.h), surface.w, 1};
        if (SDL_BlitSurface(&surface, &source, line.get(), nullptr) != 0) throw Error(SDL_GetError());
        for (int x = 0; x < width; ++x) {
            const Uint32 pixel = pixels[middle(x, width, surface.w)];
            const Point shown = transposed ? Point{y, x} : Point{x, y};
            image[{mirrored ? image.width() - 1 - shown.x : shown.x,
                   flipped ? shown.y : image.height() - 1 - shown.y}] = {rgb(pixel),
                                                                         static_cast<std::uint8_t>(pixel >> 24U)};
        }
    }
    return image;
}

std::size_t SDLCALL append_png_bytes(SDL_RWops* stream, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(stream->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
}

}  // namespace

Image decode_image(std::string_view bytes, const std::filesystem::path& extension) {
    if (bytes.empty()) throw Error("the file is empty");
    return upright_image(*load_surface(bytes, extension), exif_orientation(bytes));
}

void save_png(const std::filesystem::path& file, const Image& image) {
    std::string bytes;
    SDL_RWops stream{};
    stream.write = append_png_bytes;
    stream.hidden.unknown.data1 = &bytes;
    if (IMG_SavePNG_RW(surface_of(image).get(), &stream, 0) != 0) throw Error(text_of(file) + ": " + IMG_GetError());
    save_file(file, bytes);
}

}  // namespace tetris
