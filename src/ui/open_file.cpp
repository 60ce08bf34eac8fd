#include "io/fumen/games.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/pages.hpp"
#include "ui/play/practice.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void open_file(Shell& shell, const std::filesystem::path& file) {
    if (has_extension(file, ".json")) {
        open_playback(shell, {load_art(file).artwork, file});
    } else if (has_extension(file, replay_extension)) {
        shell.wait_for<Replay>([&shell](const Replay& replay) { open_replay(shell, replay); }, load_replay, file);
    } else if (has_extension(file, fumen_extension)) {
        const RuleChanges usual_field{.width = fumen_width, .height = Rules().visible_rows};
        open_practice(shell, {.setup = {.mode = Mode("practice"), .changes = usual_field}, .pages = load_fumen(file)});
    } else {
        const auto show = [&shell](OpenedFile opened) {
            opened.conversion ? open_preview(shell, std::move(opened)) : open_editor(shell, std::move(opened));
        };
        shell.wait_for<OpenedFile>(show, read_art_or_image, file, shell.folders.shipped_art);
    }
}

void paste_image(Shell& shell) {
    const auto show = [&shell](OpenedFile opened) { open_preview(shell, std::move(opened)); };
    shell.messages.attempt([&] {
        if (const std::filesystem::path file = copied_file(host().clipboard()); !file.empty()) {
            open_file(shell, file);
        } else {
            shell.wait_for<OpenedFile>(show, [] { return pasted_image(host().clipboard_image()); });
        }
    });
}

Hint paste_image_hint(Shell& shell) {
    return control_shortcut(SDLK_v, tr("Paste an image"), [&shell] { paste_image(shell); });
}

}  // namespace tetris::ui
