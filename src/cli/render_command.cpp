#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/art_export.hpp"
#include "io/system/file_names.hpp"
#include "io/system/folders.hpp"
#include "io/text.hpp"
#include "tetris/io/art_file.hpp"

namespace tetris::cli {

void run(const RenderCommand& command) {
    const LoadedArt art = load_art(find_art_file(command.file));
    warn_of(art.warnings);
    export_art(command.output, art.artwork, command.cell_size);
    print("Wrote " + printable(text_of(command.output)) + "\n");
}

}  // namespace tetris::cli
