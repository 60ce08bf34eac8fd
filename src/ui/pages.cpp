#include "ui/pages.hpp"

#include "io/drafts.hpp"
#include "io/fumen/games.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/play/along_screen.hpp"
#include "ui/play/fair_screen.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/play/practice_screen.hpp"
#include "ui/play/replay_screen.hpp"
#include "ui/play/scores_screen.hpp"
#include "ui/play/trace_screen.hpp"
#include "ui/settings/settings_screen.hpp"
#include "ui/studio/along_gallery_screen.hpp"
#include "ui/studio/browser_screen.hpp"
#include "ui/studio/gallery_screen.hpp"
#include "ui/studio/import_screen.hpp"
#include "ui/studio/playback_screen.hpp"
#include "ui/title/title_screen.hpp"
#include "ui/widgets/prompt_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Empty for a draft or a picture in digits, whose cells are settled already.
std::optional<DecodedImage> image_in(const std::filesystem::path& file) {
    if (has_extension(file, draft_extension)) return std::nullopt;
    PictureSource source = load_picture_source(file, sharp_image);
    auto* const image = std::get_if<DecodedImage>(&source);
    return image != nullptr ? std::optional(std::move(*image)) : std::nullopt;
}

}  // namespace

void open_title(Shell& shell, const Setup& first_chosen) {
    shell.open(std::make_unique<TitleScreen>(shell, shell.controls, shell.preferences.settings, first_chosen,
                                             shell.folders.shipped_art));
}

void open_game(Shell& shell, const Setup& setup, Player player) {
    if (setup.kind().is_editable && player == Player::person) {
        open_practice(shell, {setup});
        return;
    }
    shell.open(std::make_unique<PlayScreen>(shell, shell.messages, shell.controls, shell.speaker, shell.exporter,
                                            shell.preferences, GameArchive(shell.folders.user),
                                            PlayScreen::Request{setup, player, shell.on_result}));
}

void open_replay(Shell& shell, const Replay& replay, OnResult on_result) {
    shell.open(std::make_unique<ReplayScreen>(shell, shell.controls, shell.speaker, shell.exporter,
                                              shell.preferences.settings, replay, std::move(on_result)));
}

void open_practice(Shell& shell, PracticeRequest request) {
    // Taking over from a replay must not pass for the end of the run that was asked for.
    const OnResult on_result = request.start ? nullptr : shell.on_result;
    shell.open(std::make_unique<PracticeScreen>(shell, shell.messages, shell.controls, shell.speaker, shell.preferences,
                                                GameArchive(shell.folders.user), std::move(request), on_result));
}

void open_scores(Shell& shell, const Setup& first_shown) {
    shell.open(std::make_unique<ScoresScreen>(shell, shell.messages, shell.controls, GameArchive(shell.folders.user),
                                              first_shown));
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

void open_trace(Shell& shell, Artwork artwork) {
    shell.open(std::make_unique<TraceScreen>(shell, shell.controls, shell.speaker, shell.preferences.settings,
                                             std::move(artwork)));
}

void open_fair_game(Shell& shell, Artwork artwork) {
    shell.open(std::make_unique<FairScreen>(shell, shell.preferences.settings, std::move(artwork)));
}

void open_along_gallery(Shell& shell) {
    shell.open(std::make_unique<AlongGalleryScreen>(shell, shell.messages, shell.controls, shell.folders));
}

void open_paint_along(Shell& shell, const Artwork& artwork) {
    shell.open(std::make_unique<AlongScreen>(shell, shell.messages, shell.controls, shell.speaker, shell.exporter,
                                             shell.preferences, shell.folders.user, artwork));
}

void open_editor(Shell& shell, Document document) {
    shell.open(std::make_unique<EditorScreen>(shell, shell.messages, shell.preferences.settings, shell.folders.user,
                                              std::move(document)));
}

void open_browser(Shell& shell) {
    shell.open(std::make_unique<BrowserScreen>(shell, shell.messages, shell.controls, shell.folders));
}

void open_file(Shell& shell, const std::filesystem::path& file) {
    if (has_extension(file, ".json")) {
        open_playback(shell, {load_art(file).artwork, file});
    } else if (has_extension(file, replay_extension)) {
        open_replay(shell, load_replay(file), {});
    } else if (has_extension(file, fumen_extension)) {
        const RuleChanges usual_field{.width = fumen_width, .height = Rules().visible_rows};
        open_practice(shell, {.setup = {.mode = Mode("practice"), .changes = usual_field}, .pages = load_fumen(file)});
    } else if (std::optional<DecodedImage> image = image_in(file)) {
        shell.open(std::make_unique<ImportScreen>(shell, shell.messages, shell.folders.user, file, *std::move(image)));
    } else {
        open_editor(shell, open_document(file, shell.folders.shipped_art));
    }
}

void ask(Shell& shell, std::string question, std::string_view offered,
         std::function<void(const std::string&)> on_accept) {
    shell.open(std::make_unique<PromptScreen>(shell, std::move(question), offered, std::move(on_accept)));
}

}  // namespace tetris::ui
