#include "cli/commands.hpp"
#include "cli/linked_file.hpp"
#include "cli/runner.hpp"
#include "desktop/places.hpp"
#include "io/system/file_names.hpp"
#include "ui/studio/opened_file.hpp"

namespace tetris::cli {

void run(const EditCommand& command) {
    const ui::OpenedFile opened =
        command.file ? ui::read_art_or_image(*command.file, shipped_art_folder()) : ui::OpenedFile{};
    if (opened.conversion && !opened.conversion->problem.empty()) {
        throw Error(text_of(*command.file) + ": " + opened.conversion->problem);
    }
    Runner runner(command.run, "edit");
    runner.show(runner.launch(), [&](ui::Shell& shell) {
        // A link's file is about to go, so nothing may be saved to it.
        const bool is_linked = command.file && is_linked_file(*command.file);
        ui::open_editor(shell, is_linked ? ui::copy_of(opened.artwork, shell.folders.user) : opened);
    });
}

void run(const OpenCommand& command) {
    Runner runner(command.run, "open");
    runner.show(runner.launch(), [&](ui::Shell& shell) { ui::open_file(shell, command.file); });
}

}  // namespace tetris::cli
