#include <fmt/format.h>

#include "art/layout.hpp"
#include "art/padding.hpp"
#include "art/playback.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/outputs.hpp"
#include "cli/painting.hpp"
#include "cli/picture_text.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

namespace fs = std::filesystem;

std::string as_typed(const fs::path& file) { return printable(shell_word(text_of(file)), 4000); }

void advise_auto(const PaintCommand& command, const fs::path& output) {
    // Not a phrase: what is typed.
    std::string better = fmt::format("tetris paint {} --auto -o {}", as_typed(command.image), as_typed(output));
    if (const std::optional<Bounds>& crop = command.request.crop) {
        // Not a phrase: what is typed.
        better += fmt::format(" --crop {}x{}+{}+{}", crop->width, crop->height, crop->corner.x, crop->corner.y);
    }
    // Not a phrase: what is typed.
    if (command.request.frame > 0) better += fmt::format(" --frame {}", command.request.frame + 1);
    note(tr("one field lost some of the image's detail; to keep it, run: {0}", better));
}

void print_way_to_seigot(const Artwork& artwork, const fs::path& output) {
    if (artwork.is_mural()) {
        note(tr("seigot/tetris has one field, so it plays only the panels that --split writes"));
        return;
    }
    // Its level 1 ends after 180 pieces whatever is asked, and level 0 has no limit.
    print(tr("In the folder of seigot/tetris:") + "\n");
    // Not a phrase: what is typed.
    print(fmt::format("  python start.py -l0 -m art --art_config_filepath {} -d100\n", as_typed(fs::absolute(output))));
}

void split(const Artwork& artwork, const fs::path& folder, const fs::path& output, const fs::path& image) {
    for (std::size_t i = 0; i < artwork.panels.size(); ++i) {
        const Panel& panel = artwork.panels[i];
        const std::string name =
            fmt::format("{}-{:03}-x{}-y{}.json", text_of(output.stem()), i + 1, panel.corner.x, panel.corner.y);
        if (!image.empty()) check_outputs({folder / path_from(name)}, {image});
        save_art(folder / path_from(name), {tr("{0} ({1} of {2})", artwork.title, i + 1, artwork.panels.size()),
                                            artwork.author,
                                            artwork.background,
                                            {{panel.script}}});
    }
}

}  // namespace

fs::path PaintCommand::script_file() const {
    return output.empty() ? unused_name((text ? stem_for(*text) : image.stem()) += ".json") : output;
}

void run(const PaintCommand& command) {
    const fs::path output = command.script_file();
    auto [painting, choices, auto_would_keep_more, replay] = paint_source(command);
    auto& [artwork, repairs] = painting;
    artwork = with_padding(std::move(artwork), command.padding);
    if (command.split_folder) split(artwork, make_folder(*command.split_folder), output, command.image);
    save_art(output, artwork);
    if (command.replay) save_file(*command.replay, format_replay(*replay));

    for (const std::string& repair : repairs) note(tr("repaired: {0}", repair));
    const Picture picture = finished_picture(artwork);
    const int cells = cell_count(picture);
    const int pieces = artwork.picture_length();
    print(picture_text(picture, artwork.background));
    for (const std::string& choice : choices) print(choice + "\n");
    if (const std::optional<std::uint64_t> seed = artwork.panels[0].script.seed)
        print(tr("A fair game, dealt by seed {0}", *seed) + "\n");
    std::string cost = tr("{0} for {1} ({2:.2f} a cell)", pieces_text(pieces), cells_text(cells), 1.0 * pieces / cells);
    if (artwork.is_mural()) cost = tr_n("{1} on {0} field", "{1} on {0} fields", std::ssize(artwork.panels), cost);
    if (artwork.is_well()) cost = tr("{0} in one well", cost);
    print(tr("{0}. To watch it:", cost) + "\n");
    const Milliseconds step = suitable_step(artwork);
    print(fmt::format("  tetris -l1 -m art --art_config_filepath {} -d{}\n", as_typed(output), step.count()));
    if (command.padding > 0) print_way_to_seigot(artwork, output);
    if (auto_would_keep_more) advise_auto(command, output);
    if (command.play) run(ArtCommand{.file = output, .step = step, .run = {.language = command.language}});
}

}  // namespace tetris::cli
