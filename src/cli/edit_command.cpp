#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "cli/runner.hpp"
#include "ui/screens/editor_screen.hpp"

namespace tetris::cli {

void run(const EditCommand& command) {
    const ui::Document document =
        command.file ? ui::open_document(*command.file, shipped_art_folder()) : ui::Document{};
    Runner runner(command.run, "edit");
    runner.show(runner.launch(), [&](ui::App& app) { app.open<ui::EditorScreen>(document); });
}

}  // namespace tetris::cli
