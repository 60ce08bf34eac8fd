#include "browser/images.hpp"

#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::browser {

Image image_from(const val& pixels) {
    static_assert(sizeof(Pixel) == 4, "a pixel is laid out as a canvas has it");
    Image image(pixels["width"].as<int>(), pixels["height"].as<int>());
    if (image.width() == 0) return {};
    view_of(image).call<void>("set", pixels["data"]);
    // A canvas has its top row first.
    for (int y = 0; y < image.height() / 2; ++y)
        std::ranges::swap_ranges(image.row(y), image.row(image.height() - 1 - y));
    return image;
}

DecodedImage decode_in_browser(std::string_view bytes, const ImageRequest& request,
                               const std::filesystem::path& extension) {
    if (bytes.empty()) throw Error(tr("the file is empty"));
    val wish = val::object();
    wish.set("frame", request.frame);
    wish.set("longestSide", request.longest_side);
    wish.set("mostPixels", max_image_megapixels * 1'000'000);
    const bool is_drawing = has_extension(std::filesystem::path("image") += extension, ".svg");
    wish.set("isDrawing", is_drawing);

    const val decoded = awaited("decodeImage", view_of(bytes), wish);
    if (decoded.isString()) {
        if (decoded.as<std::string>() == "too-large") refuse_too_many_pixels();
        throw Error(tr("this browser cannot read the image; it is damaged, or must be saved as PNG or JPEG first"));
    }
    return {.image = image_from(decoded["pixels"]),
            .file_size = {decoded["width"].as<int>(), decoded["height"].as<int>()},
            .frames = decoded["frames"].as<int>(),
            .is_drawing = is_drawing,
            .is_lossy = decoded["isLossy"].as<bool>()};
}

}  // namespace tetris::browser
