#include "ui/studio/conversion.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "core/grid_geometry.hpp"
#include "media/picture_source.hpp"
#include "paint/fit/fitting.hpp"
#include "paint/mural.hpp"
#include "tetris/core/error.hpp"

namespace tetris::ui {
namespace {

void load_frame(Conversion& made) {
    ImageRequest request = sharp_image;
    request.frame = made.choices.frame;
    PictureSource source = load_picture_source(made.file, request);
    if (auto* const frame = std::get_if<DecodedImage>(&source))
        made.image = std::make_shared<const DecodedImage>(std::move(*frame));
}

/// It is only ever an underlay, and a browser's page stands still while a whole photo is copied to it.
void reduce_subject(Image& subject) {
    constexpr int longest_side = 2 * max_mural_side;
    const int factor = (std::max(subject.width(), subject.height()) + longest_side - 1) / longest_side;
    if (factor > 1)
        subject = resampled(subject, std::max(1, subject.width() / factor), std::max(1, subject.height() / factor));
}

paint::AutoPicture picture_for(const Conversion& made, paint::AutoOptions options) {
    const ImageChoices& choices = made.choices;
    if (choices.edited || !made.image) {
        const Picture picture = choices.edited.value_or(Picture());
        return {picture, options.background.value_or(contrasting_background(picture))};
    }
    const auto choose = [&](const Image& image) {
        const auto [corner, width, height] = choices.crop.value_or(Bounds{{}, image.width(), image.height()});
        return paint::auto_picture(image.part(corner, width, height), options, made.image->is_lossy);
    };
    if (!choices.removed.empty()) options.backdrop = choose(made.image->image).removed_backdrop;
    return choose(*made.remains());
}

/// Where all the cells of `part` are found in `whole`, which must have them.
Point corner_within(const Picture& whole, const Picture& part) {
    const Bounds cells = bounds_of(part);
    const Picture wanted = cropped(part);
    const auto lies_at = [&](Point at) {
        for (int y = 0; y < cells.height; ++y) {
            if (!std::ranges::equal(wanted.row(y), whole.row(at.y + y).subspan(at.x, cells.width))) return false;
        }
        return true;
    };
    for (int y = 0; y + cells.height <= whole.height(); ++y) {
        for (int x = 0; x + cells.width <= whole.width(); ++x) {
            if (lies_at({x, y})) return {x - cells.corner.x, y - cells.corner.y};
        }
    }
    return {};
}

/// Makes the image's picture smaller for as long as that is what it takes to find them room.
void add_words(Conversion& made) {
    constexpr int kept_percent_a_try = 85;
    constexpr int least_width = 8;
    const ImageChoices& choices = made.choices;
    const int most_side = choices.options.for_well ? max_well_picture_side : max_mural_side;
    Fonts fonts;
    // This throws for any fault of the words' own, which no smaller picture would mend.
    made.picture = with_words(fonts, {}, choices.words, most_side);
    for (bool has_room = cell_count(made.chosen.picture) == 0; !has_room;) {
        try {
            made.picture = with_words(fonts, made.chosen.picture, choices.words, most_side);
            has_room = true;
        } catch (const Error&) {
            paint::AutoOptions smaller = choices.options;
            smaller.width = made.chosen.picture.width() * kept_percent_a_try / 100;
            if (choices.edited || made.chosen.kind == paint::AutoPicture::Kind::qr_code || *smaller.width < least_width)
                throw;
            made.chosen = picture_for(made, smaller);
        }
    }
    made.chosen_corner = corner_within(made.picture, made.chosen.picture);
    if (choices.options.background) return;
    made.chosen.background = contrasting_background(made.picture, made.chosen.background, choices.words.ink);
}

}  // namespace

bool ImageChoices::reads_image_as(const ImageChoices& other) const {
    return options.width == other.options.width && options.colors == other.options.colors &&
           options.keep_background == other.options.keep_background && crop == other.crop && frame == other.frame &&
           removed == other.removed && (removed.empty() || tolerance_percent == other.tolerance_percent);
}

Conversion convert(const Conversion& earlier, const ImageChoices& choices) {
    Conversion made{earlier.file, earlier.image, choices, nullptr, {.background = default_art_background}};
    try {
        if (choices.frame != earlier.choices.frame) load_frame(made);
        if (made.image && !choices.removed.empty()) {
            made.cut_out = std::make_shared<const Image>(
                paint::without_regions(made.image->image, choices.removed, choices.tolerance_percent * 255 / 100));
        }
        made.chosen = picture_for(made, choices.options);
        made.picture = made.chosen.picture;
        if (!choices.words.text.empty()) add_words(made);
        paint::panel_grid(std::max(1, made.picture.width()),
                          std::max(1, made.picture.height()));  // Throws if too large.
        reduce_subject(made.chosen.subject);
        for (const Pixel pixel : made.chosen.subject)
            made.subject_hash = made.subject_hash * 0x100000001B3U + (pixel.color.hex() << 8U | pixel.alpha);
    } catch (const Error& error) {
        made.problem = error.what();
        made.picture = {};
    }
    return made;
}

Picture without_words(Picture drawn, const Conversion& conversion, Point corner) {
    conversion.picture.for_each([&](Point at, const std::optional<Color>& cell) {
        const Point in_chosen{at.x - conversion.chosen_corner.x, at.y - conversion.chosen_corner.y};
        const bool is_of_words = cell && !color_at(conversion.chosen.picture, in_chosen);
        if (is_of_words && color_at(drawn, corner + at) == cell) drawn[corner + at].reset();
    });
    return drawn;
}

}  // namespace tetris::ui
