#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "cli/runner.hpp"
#include "ui/studio/document.hpp"

namespace tetris::cli {

void run(const EditCommand& command) {
    const ui::Document document =
        command.file ? ui::open_document(*command.file, shipped_art_folder()) : ui::Document{};
    Runner runner(command.run, "edit");
    runner.show(runner.launch(), [&](ui::Shell& shell) { ui::open_editor(shell, document); });
}

}  // namespace tetris::cli
