#include "cli/painting.hpp"

#include <algorithm>
#include <utility>

#include "art/contrast.hpp"
#include "art/measure.hpp"
#include "cli/console.hpp"
#include "draw/text_picture.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/picture_source.hpp"
#include "paint/fit/auto_picture.hpp"
#include "paint/placed_picture.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

PaintedSource paint_text(const PaintCommand& command, const PaintOptions& options) {
    constexpr Color usual_ink = rgb(0xE0457B);
    Fonts fonts;
    const Picture picture =
        text_picture(fonts, *command.text, command.text_color.value_or(usual_ink), {.widest_line = command.width});
    PaintedSource painted{paint::paint_chosen(picture, options)};
    painted.painting.artwork.background = contrasting_background(picture);
    return painted;
}

PaintedSource paint_automatically(const DecodedImage& decoded, const PaintCommand& command, PaintOptions options) {
    const paint::AutoPicture chosen = paint::auto_picture(
        decoded.image, {command.width, std::exchange(options.colors, {}), command.background, command.keep_background},
        decoded.is_lossy);
    PaintedSource painted{paint::paint_chosen(chosen.picture, options), describe(chosen)};
    painted.painting.artwork.background = chosen.background;
    return painted;
}

bool auto_would_keep_more(const DecodedImage& decoded, const Painting& painting, const Picture& painted) {
    if (!painting.repairs.empty()) return true;
    const Picture whole = paint::auto_picture(decoded.image, {}, decoded.is_lossy).picture;
    return whole.width() > painted.width() || whole.height() > painted.height() ||
           histogram_of(whole).size() > histogram_of(painted).size();
}

PaintedSource paint_as_asked(const DecodedImage& decoded, const PaintCommand& command, const PaintOptions& options) {
    PaintedSource painted{paint::paint_placed(paint::fit_and_place(decoded.image, options, command.width), options)};
    const Picture picture = cropped(finished_picture(painted.painting.artwork));
    painted.painting.artwork.background = contrasting_background(picture);
    // Whoever names a size or a number of colours knows what they lose.
    painted.auto_would_keep_more =
        !command.width && !options.colors && auto_would_keep_more(decoded, painted.painting, picture);
    return painted;
}

PaintedSource paint_digits(const Picture& picture, const PaintCommand& command, PaintOptions options) {
    if (command.width || options.free_colors) {
        throw Error(tr("a picture in digits names its pieces, so --width and --free-colors do not apply"));
    }
    if (command.request.crop || command.request.frame > 0) throw Error(tr("--crop and --frame apply only to images"));
    options.palette = default_art_palette;
    return {paint_picture(picture, options)};
}

PaintedSource paint_file(const PaintCommand& command, const PaintOptions& options) {
    const PictureSource source = load_picture_source(command.image, command.request);
    return naming_file(command.image, [&] {
        const auto* const decoded = std::get_if<DecodedImage>(&source);
        if (decoded == nullptr) return paint_digits(std::get<Picture>(source), command, options);
        return command.automatic ? paint_automatically(*decoded, command, options)
                                 : paint_as_asked(*decoded, command, options);
    });
}

std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

}  // namespace

PaintedSource paint_source(const PaintCommand& command) {
    Progress progress(tr("Painting"));
    PaintOptions options = command.options;
    options.on_progress = [&](double done) { progress.show(done); };
    PaintedSource painted = command.text ? paint_text(command, options) : paint_file(command, options);
    Artwork& artwork = painted.painting.artwork;
    artwork.title = command.title.value_or(command.text ? on_one_line(*command.text) : title_from(command.image));
    artwork.author = command.author;
    artwork.background = command.background.value_or(artwork.background);
    return painted;
}

}  // namespace tetris::cli
