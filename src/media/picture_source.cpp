#include "media/picture_source.hpp"

#include "io/digit_picture.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"

namespace tetris {

PictureSource load_picture_source(const std::filesystem::path& file, const ImageRequest& request) {
    refuse_editor_file(file);
    const std::string bytes = read_file(file, max_image_mebibytes * mebibyte);
    // No image format that is text starts with a digit or a separator.
    const bool digits =
        has_extension(file, ".txt") || has_extension(file, ".csv") || has_extension(file, ".tsv") ||
        (bytes.find_first_of("01234567,\t") == (bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0) && !is_binary(bytes));
    return naming_file(file, [&]() -> PictureSource {
        if (digits) return parse_digit_picture(bytes);
        if (has_extension(file, ".json"))
            throw Error(tr("this is a script, not an image; `tetris edit` opens scripts"));
        return host().decode_image(bytes, request, file.extension());
    });
}

void refuse_too_many_pixels() {
    throw Error(tr("the image is over the limit of {0} megapixels; scale it down first", max_image_megapixels));
}

}  // namespace tetris
