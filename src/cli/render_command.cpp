#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/places.hpp"
#include "draw/art_export.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {

void run(const RenderCommand& command) {
    const LoadedArt art = load_art(find_script(command.file));
    warn_of(art.warnings);
    export_art(command.output, art.artwork, command.cell_size);
    print(tr("Wrote {0}", printable(text_of(command.output))) + "\n");
}

}  // namespace tetris::cli
