#include "io/fumen/games.hpp"
#include "io/lesson_file.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/open_link.hpp"
#include "ui/pages.hpp"
#include "ui/play/practice_request.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void open_file(Shell& shell, const std::filesystem::path& file) {
    if (is_link_and_no_file(text_of(file))) {
        open_link(shell, text_of(file));
    } else if (has_extension(file, ".json")) {
        // In a browser, a copy is the only way to edit a script from outside.
        const bool is_from_outside = shell.page != nullptr && file.parent_path() != shell.folders.user.art();
        open_playback(shell, {.artwork = load_art(file).artwork, .file = file, .offers_copy = is_from_outside});
    } else if (has_extension(file, replay_extension)) {
        shell.wait_for<Replay>([&shell](const Replay& replay) { open_replay(shell, replay); }, load_replay, file);
    } else if (std::error_code ignored; has_extension(file, ".py") || std::filesystem::is_directory(file, ignored)) {
        offer_to_run_bot(shell, file);
    } else if (has_extension(file, lesson_extension)) {
        open_lesson(shell, file);
    } else if (has_extension(file, fumen_extension)) {
        open_practice(shell, practice_on(load_fumen(file)));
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
        const std::string text = host().clipboard();
        if (const std::filesystem::path file = copied_file(text); !file.empty()) {
            open_file(shell, file);
        } else if (is_link(text)) {
            open_link(shell, text);
        } else {
            shell.wait_for<OpenedFile>(show, [] { return pasted_image(host().clipboard_image()); });
        }
    });
}

Hint paste_image_hint(Shell& shell) {
    return control_shortcut(SDLK_v, tr("Paste an image"), [&shell] { paste_image(shell); });
}

}  // namespace tetris::ui
