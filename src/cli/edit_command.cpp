#include "cli/commands.hpp"
#include "cli/run.hpp"
#include "ui/screens/editor_screen.hpp"

namespace tetris::cli {

void run(const EditCommand& command) {
    const Document document = command.file ? open_document(*command.file) : Document{};
    Run run(command.run, "edit");
    run.show(run.launch(), [&](ui::App& app) { app.open<ui::EditorScreen>(document); });
}

}  // namespace tetris::cli
