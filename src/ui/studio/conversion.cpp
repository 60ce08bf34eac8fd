#include "ui/studio/conversion.hpp"

#include <utility>
#include <variant>

#include "media/picture_source.hpp"
#include "tetris/core/error.hpp"

namespace tetris::ui {

Conversion convert(const Conversion& earlier, const ImageChoices& choices) {
    Conversion made{earlier.file, earlier.image, choices, {.background = default_art_background}};
    try {
        if (choices.frame != earlier.choices.frame) {
            ImageRequest request = sharp_image;
            request.frame = choices.frame;
            PictureSource source = load_picture_source(made.file, request);
            if (auto* const frame = std::get_if<DecodedImage>(&source))
                made.image = std::make_shared<const DecodedImage>(std::move(*frame));
        }
        const Image& whole = made.image->image;
        const auto [corner, width, height] = choices.crop.value_or(Bounds{{}, whole.width(), whole.height()});
        made.chosen = paint::auto_picture(whole.part(corner, width, height), choices.options, made.image->is_lossy);
        for (const Pixel pixel : made.chosen.subject)
            made.subject_hash = made.subject_hash * 0x100000001B3U + (pixel.color.hex() << 8U | pixel.alpha);
    } catch (const Error& error) {
        made.problem = error.what();
    }
    return made;
}

}  // namespace tetris::ui
