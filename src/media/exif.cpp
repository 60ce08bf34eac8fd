#include "media/exif.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <libexif/exif-data.h>

namespace tetris {

Orientation orientation_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    // libexif finds the block in a JPEG by itself. In PNG and WebP it is a chunk, which lacks the header.
    // Not a phrase: signatures.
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
    return {.transposed = value >= 5 && value <= 8,
            .mirrored = value == 2 || value == 3 || value == 6 || value == 7,
            .flipped = value == 3 || value == 4 || value == 7 || value == 8};
}

}  // namespace tetris
