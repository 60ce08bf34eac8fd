#include "ui/pages.hpp"

#include "io/drafts.hpp"
#include "io/fumen/games.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/play/practice.hpp"
#include "ui/play/scores_screen.hpp"
#include "ui/settings/settings_screen.hpp"
#include "ui/studio/along_gallery_screen.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/studio/gallery_screen.hpp"
#include "ui/studio/playback_screen.hpp"
#include "ui/title/title_screen.hpp"
#include "ui/widgets/prompt_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void open_title(Shell& shell, const Setup& first_chosen) {
    shell.open(std::make_unique<TitleScreen>(shell, shell.controls, shell.preferences.settings, first_chosen,
                                             shell.folders.shipped_art));
}

void open_scores(Shell& shell, const Setup& first_shown) {
    shell.after_chores([&shell, first_shown] {
        shell.open(std::make_unique<ScoresScreen>(shell, shell.messages, shell.controls,
                                                  GameArchive(shell.folders.user), first_shown));
    });
}

void open_settings(Shell& shell) {
    shell.open(
        std::make_unique<SettingsScreen>(shell, shell.messages, shell.controls, shell.speaker, shell.preferences));
}

void open_gallery(Shell& shell) {
    shell.open(std::make_unique<GalleryScreen>(shell, shell.messages, shell.controls, shell.folders));
}

void open_playback(Shell& shell, PlaybackRequest request) {
    shell.open(std::make_unique<PlaybackScreen>(shell, shell.messages, shell.speaker, shell.exporter,
                                                shell.preferences.settings, std::move(request)));
}

void open_along_gallery(Shell& shell) {
    shell.open(std::make_unique<AlongGalleryScreen>(shell, shell.messages, shell.controls, shell.folders));
}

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

void ask(Shell& shell, std::string question, std::string_view offered,
         std::function<void(const std::string&)> on_accept) {
    shell.open(std::make_unique<PromptScreen>(shell, std::move(question), offered, std::move(on_accept)));
}

}  // namespace tetris::ui
