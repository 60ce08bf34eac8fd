#include "cli/paint_flags.hpp"

#include "art/padding.hpp"
#include "cli/typed_flags.hpp"
#include "io/color_text.hpp"
#include "io/deal_text.hpp"
#include "paint/field_limits.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

/// As ImageMagick writes it: WxH+X+Y, where the corner may be left out.
Bounds parse_crop(const std::string& text) {
    std::array<int, 4> numbers{};
    std::string_view rest = text;
    // Not a phrase: what comes after each number.
    constexpr std::array<std::string_view, 4> separators{"xX", "+", "+", ""};
    std::size_t count = 0;
    for (bool more = true; more; ++count) {
        const std::size_t end = rest.find_first_of(separators[count]);
        const std::string_view number = rest.substr(0, end);
        more = end != std::string_view::npos;
        const bool is_number = !number.empty() && number.find_first_not_of("0123456789") == std::string_view::npos;
        if (!is_number || (!more && count % 2 == 0)) {
            throw UsageError(tr("--crop must be WxH+X+Y, such as 32x32+64+0, not \"{0}\"", text));
        }
        numbers[count] = static_cast<int>(parse_number(number, "--crop", count < 2 ? 1 : 0, 10'000'000));
        if (more) rest.remove_prefix(end + 1);
    }
    return {{numbers[2], numbers[3]}, numbers[0], numbers[1]};
}

void add_color(CLI::App& app, const std::string& name, std::optional<Color>& target, const std::string& help) {
    const auto read = [&target, name](const std::string& text) {
        try {
            target = parse_color(text);
        } catch (const Error& error) {
            throw UsageError(fmt::format("{}: {}", name, error.what()));
        }
    };
    // Not a phrase: a placeholder.
    app.add_option_function<std::string>(name, read, help)->type_name("COLOR");
}

void add_source_flags(CLI::App& app, PaintCommand& paint) {
    add_input(app, "IMAGE", paint.image, tr("An image, or a text file with ten digits a row"));
    app.add_flag("--auto", paint.automatic, tr("Choose the size, colours and background that suit the image"));
    app.add_flag_callback(
        "--well", [&paint] { paint.well = PaintCommand::Well::always; },
        tr("Paint in one wide well, choosing as --auto does; with --exact, a cell for each pixel"));
    app.add_flag("--keep-background", paint.keep_background, tr("With --auto or --well, leave a flat background in"));
    add_color(app, "--background", paint.background, tr("The field's colour (default: one that contrasts)"));
    const auto read_crop = [&paint](const std::string& text) { paint.request.crop = parse_crop(text); };
    // Not a phrase: a placeholder.
    app.add_option_function<std::string>("--crop", read_crop, tr("Take only these pixels, counted from the upper left"))
        ->type_name("WxH+X+Y");
    const auto read_frame = [&paint](const std::string& text) {
        paint.request.frame = static_cast<int>(parse_number(text, "--frame", 1, 1'000'000)) - 1;
    };
    app.add_option_function<std::string>("--frame", read_frame, tr("The frame of an animation; the first is 1"))
        ->type_name("N");
    add_text(app, "--text", paint.text, "TEXT", tr("Paint these words, in place of an image"));
    add_color(app, "--text-color", paint.text_color, tr("Their colour"));
}

void add_fair_flags(CLI::App& app, PaintCommand& paint) {
    static constexpr std::array<Choice<bool>, 1> palettes{{{true, "standard"}}};
    app.add_flag("--fair", paint.fair, tr("Paint in a real game: a random bag, five pieces in view, no second tries"));
    add_number(app, "-r,--random_seed", paint.seed, 0, largest_seed, tr("With --fair, the seed of the bag"));
    const auto read_deal = [&paint](const std::string& text) {
        try {
            paint.deal = parse_deal(text);
        } catch (const Error& error) {
            throw UsageError(fmt::format("{}: {}", "--deal", error.what()));
        }
    };
    // Not a phrase: a placeholder.
    app.add_option_function<std::string>("--deal", read_deal, tr("With --fair, the pieces in order, such as TIOLJSZ"))
        ->type_name("LETTERS");
    add_path(app, "--replay", paint.replay, tr("With --fair and a seed, also write the game as a replay"));
    add_choice(app, "--palette", paint.standard_palette, palettes, tr("Use only the usual colours of the pieces"));
}

void check_fair(const PaintCommand& paint) {
    if (!paint.fair && (paint.seed || !paint.deal.empty() || paint.replay)) {
        throw UsageError(tr("-r, --deal and --replay go with --fair"));
    }
    if (!paint.deal.empty() && (paint.seed || paint.replay)) {
        throw UsageError(tr("--deal stands in place of a seed, so it goes with neither -r nor --replay"));
    }
    if (paint.options.free_colors && (paint.standard_palette || paint.replay)) {
        throw UsageError(tr("--free-colors goes with neither --palette nor --replay, where each shape has one colour"));
    }
}

void check_well(const PaintCommand& paint) {
    if (paint.fair || paint.split_folder || paint.padding > 0) {
        throw UsageError(tr("--fair, --split and --pad are for fields of ten columns, so they do not go with --well"));
    }
    if (paint.width > max_well_picture_side)
        throw UsageError(tr("with --well, --width is at most {0}", max_well_picture_side));
    if (paint.width && paint.options.exact && !paint.text) {
        throw UsageError(tr("--well --exact takes a cell for each pixel, so it goes with no --width"));
    }
}

void check_source(const PaintCommand& paint) {
    if (!paint.text && paint.image.empty()) throw UsageError(tr("IMAGE is required, or --text"));
    if (paint.text && (!paint.image.empty() || paint.request.crop || paint.request.frame > 0)) {
        throw UsageError(tr("--text stands in place of an image, so it goes with no IMAGE, --crop or --frame"));
    }
    if (paint.text_color && !paint.text) throw UsageError(tr("--text-color goes with --text"));
    if (paint.keep_background && !paint.automatic && paint.well == PaintCommand::Well::never) {
        throw UsageError(tr("--keep-background goes with --auto; without that, the background is always kept"));
    }
}

}  // namespace

void add_flags(CLI::App& app, PaintCommand& paint) {
    static constexpr std::array<Choice<Effort>, 3> efforts{
        {{Effort::fast, "fast"}, {Effort::normal, "normal"}, {Effort::best, "best"}}};
    add_source_flags(app, paint);
    add_path(app, "-o,--output", paint.output, tr("The script to write (default: a new file named after the image)"));
    add_choice(app, "--effort", paint.options.effort, efforts, tr("More effort finds a shorter script"));
    app.add_flag("--exact", paint.options.exact, tr("Refuse a picture that would need a repair"));
    add_number(app, "--colors", paint.options.colors, {1, 200},
               tr("Reduce each field to N colours, 6 at most without --free-colors"));
    app.add_flag("--free-colors", paint.options.free_colors,
                 tr("Colour each piece by itself (seigot/tetris shows only the shape)"));
    add_number(app, "--width", paint.width, {1, max_mural_side},
               tr("Cells across; without --well, more than 10 makes a mural"));
    add_path(app, "--split", paint.split_folder, tr("Also write each panel as a plain script in this folder"))
        ->type_name("DIR");
    add_text(app, "--title", paint.title, "TEXT", tr("The title (default: from the image's name)"));
    add_text(app, "--author", paint.author, "TEXT", tr("The artist's name"));
    add_number(app, "--pad", paint.padding, {0, 10'000},
               tr("End with N slow I pieces, so that seigot/tetris shows the picture for a while"));
    app.add_flag("--play", paint.play, tr("Play the script when it is done"));
    add_fair_flags(app, paint);
    add_threads(app, paint.options.threads);
    // Not a phrase: what is typed.
    app.footer(tr("Examples:") + "\n  tetris paint cat.png --well --play\n  tetris paint --text Hello --well --play");
}

void check_paint(const PaintCommand& paint) {
    check_source(paint);
    check_fair(paint);
    const bool is_well = paint.well == PaintCommand::Well::always;
    if (is_well) check_well(paint);
    if (paint.output == "-" || is_image_name(paint.output)) {
        throw UsageError(tr("paint writes a .json script; `tetris render` turns that into a video, a GIF or a PNG"));
    }
    if (paint.padding > 0 && paint.padding < shortest_padding) {
        throw UsageError(
            tr("--pad must be 0, or {0} or more: fewer pieces would count as part of the picture", shortest_padding));
    }
    if (paint.options.colors > paint::field_colors && !paint.options.free_colors && !paint.automatic && !is_well) {
        throw UsageError(tr("--colors must be from 1 to 6; for more, add --free-colors"));
    }
}

}  // namespace tetris::cli
