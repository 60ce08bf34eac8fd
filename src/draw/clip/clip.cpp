#include "draw/clip/clip.hpp"

#include "draw/art_export.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris {

void check_can_export_clip(const std::filesystem::path& file) {
    if (!has_extension(file, ".gif")) throw Error(tr("{0}: only a GIF can be written", text_of(file)));
    check_can_save(file);
}

void export_clip(const std::filesystem::path& file, const Artwork& artwork, const ClipOptions& /*options*/) {
    check_can_export_clip(file);
    export_art(file, artwork);
}

}  // namespace tetris
