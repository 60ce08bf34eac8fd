#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// What the user has settled. The rest is chosen.
struct AutoOptions {
    std::optional<int> width;
    std::optional<int> colors;  ///< Counted over the whole picture, so that panels show no seams.
    std::optional<Color> background;
    bool keep_background = false;
    /// A picture that would be too large for a well is scaled to fit. A `width` or a QR code that is, is refused.
    bool for_well = false;
    /// The flat background, if it is known. One cannot be told from an image that has had parts cleared by hand.
    std::optional<Color> backdrop;

    bool operator==(const AutoOptions&) const = default;
};

/// A picture, and what was chosen on the way to it.
struct AutoPicture {
    enum class Kind : std::uint8_t { pixel_art, qr_code, scaled };

    Picture picture;
    Color background;
    Kind kind = Kind::scaled;
    double enlargement = 1;  ///< How many times the image had enlarged its pixel art.
    std::optional<Color> removed_backdrop;
    Image subject;  ///< The part of the image that the picture covers.
};

/// Turns an image into the picture that a skilled person would make of it. `is_lossy` says that it came from a file
/// such as a JPEG, whose flat colours are not quite flat. Throws `Error` if nothing in it is visible.
AutoPicture auto_picture(const Image& image, const AutoOptions& options = {}, bool is_lossy = false);

/// Whether some panel of the picture has more colours than the seven pieces can share.
bool needs_free_colors(const Picture& picture);
/// Paints a picture with no cell changed: on one field if it can, and with free colours only if it must.
Painting paint_chosen(const Picture& picture, PaintOptions options, bool else_in_well = false);

/// A sentence for each choice.
std::vector<std::string> describe(const AutoPicture& chosen);

}  // namespace tetris::paint
