#include "cli/paint_flags.hpp"

#include "art/padding.hpp"
#include "cli/typed_flags.hpp"
#include "paint/field_limits.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {

void add_flags(CLI::App& app, PaintCommand& paint) {
    constexpr std::array<Choice<Effort>, 3> efforts{
        {{Effort::fast, "fast"}, {Effort::normal, "normal"}, {Effort::best, "best"}}};
    add_path(app, "IMAGE", paint.image, tr("An image, or a text file with ten digits a row"))->required();
    add_path(app, "-o,--output", paint.output, tr("The script to write (default: a new file named after the image)"));
    add_choice(app, "--effort", paint.options.effort, efforts, tr("More effort finds a shorter script"));
    app.add_flag("--exact", paint.options.exact, tr("Refuse a picture that would need a repair"));
    add_number(app, "--colors", paint.options.colors, {1, 200},
               tr("Reduce each field to N colours, 6 at most without --free-colors"));
    app.add_flag("--free-colors", paint.options.free_colors,
                 tr("Colour each piece by itself (seigot/tetris shows only the shape)"));
    add_number(app, "--width", paint.width, {1, max_mural_side}, tr("Cells across; more than 10 makes a mural"));
    add_path(app, "--split", paint.split_folder, tr("Also write each panel as a plain script in this folder"))
        ->type_name("DIR");
    add_text(app, "--title", paint.title, "TEXT", tr("The title (default: from the image's name)"));
    add_text(app, "--author", paint.author, "TEXT", tr("The artist's name"));
    add_number(app, "--pad", paint.padding, {0, 10'000},
               tr("End with N slow I pieces, so that seigot/tetris shows the picture for a while"));
    app.add_flag("--play", paint.play, tr("Play the script when it is done"));
    add_threads(app, paint.options.threads);
    // Not a phrase: what is typed.
    app.footer(tr("Examples:") +
               "\n  tetris paint cat.png -o cat.json --play\n  tetris paint photo.jpg --width 36 -o mural.json");
}

void check_paint(const PaintCommand& paint) {
    if (paint.output == "-" || is_image_name(paint.output)) {
        throw UsageError(tr("paint writes a .json script; `tetris render` turns that into a PNG or a GIF"));
    }
    if (paint.padding > 0 && paint.padding < shortest_padding) {
        throw UsageError(
            tr("--pad must be 0, or {0} or more: fewer pieces would count as part of the picture", shortest_padding));
    }
    if (paint.options.colors > paint::field_colors && !paint.options.free_colors) {
        throw UsageError(tr("--colors must be from 1 to 6; for more, add --free-colors"));
    }
}

}  // namespace tetris::cli
