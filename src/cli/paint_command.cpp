#include <fmt/core.h>

#include "art/measure.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "media/picture_source.hpp"
#include "tetris/io/art_file.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

namespace fs = std::filesystem;

Painting paint_source(const PictureSource& source, const PaintCommand& command) {
    Progress progress("Painting");
    PaintOptions options = command.options;
    options.on_progress = [&](double done) { progress.show(done); };
    if (const Image* const image = std::get_if<Image>(&source)) {
        return paint_picture(fit_image(*image, options, command.width), options);
    }
    if (command.width || options.free_colors) {
        throw Error("a picture in digits names its pieces, so --width and --free-colors do not apply");
    }
    options.palette = default_art_palette;
    return paint_picture(std::get<Picture>(source), options);
}

void split(const Artwork& artwork, const fs::path& folder, const fs::path& output) {
    for (std::size_t i = 0; i < artwork.panels.size(); ++i) {
        const Panel& panel = artwork.panels[i];
        const std::string name =
            fmt::format("{}-{:03}-x{}-y{}.json", text_of(output.stem()), i + 1, panel.corner.x, panel.corner.y);
        save_art(folder / path_from(name), {fmt::format("{} ({} of {})", artwork.title, i + 1, artwork.panels.size()),
                                            artwork.author,
                                            artwork.background,
                                            {{panel.script}}});
    }
}

}  // namespace

void run(const PaintCommand& command) {
    const PictureSource source = load_picture_source(command.image);
    const fs::path output = command.output.empty() ? unused_name(command.image.stem() += ".json") : command.output;
    if (std::error_code ignored; fs::equivalent(output, command.image, ignored)) {
        throw UsageError("-o names the image itself");
    }
    check_can_save(output);

    auto [artwork, repairs] = naming_file(command.image, [&] { return paint_source(source, command); });
    artwork.title = command.title.value_or(title_from(command.image));
    artwork.author = command.author;
    if (command.split_folder) split(artwork, make_folder(*command.split_folder), output);
    save_art(output, artwork);

    for (const std::string& repair : repairs) note("repaired: " + repair);
    const Picture picture = finished_picture(artwork);
    const int cells = cell_count(picture);
    const int pieces = artwork.picture_length();
    print(picture_text(picture, artwork.background));
    print(fmt::format("{} for {} ({:.2f} a cell){}. To watch it:\n", counted(pieces, "piece"), counted(cells, "cell"),
                      1.0 * pieces / cells,
                      artwork.is_mural() ? " on " + counted(std::ssize(artwork.panels), "field") : ""));
    print(fmt::format("  tetris -l1 -m art --art_config_filepath {} -d100\n",
                      printable(shell_word(text_of(output)), 4000)));
    if (command.play) run(ArtCommand{.file = output, .step = Milliseconds(100)});
}

}  // namespace tetris::cli
