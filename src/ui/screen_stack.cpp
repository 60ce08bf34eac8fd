#include "ui/screen_stack.hpp"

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

template <class AScreen, class... Arguments>
void ScreenStack::open(Arguments&&... arguments) {
    auto screen = std::make_unique<AScreen>(*this, std::forward<Arguments>(arguments)...);
    if (!empty()) top().on_input_lost();
    open_.push_back(std::move(screen));
}

void ScreenStack::open_title(const Setup& first_chosen) {
    open<TitleScreen>(services_.controls, services_.preferences.settings, first_chosen, services_.folders.shipped_art);
}

void ScreenStack::open_game(const Setup& setup, Player player) {
    if (setup.kind().is_editable && player == Player::person) {
        open_practice({setup});
        return;
    }
    auto& [folders, preferences, messages, controls, speaker, exporter] = services_;
    open<PlayScreen>(messages, controls, speaker, exporter, preferences, GameArchive(folders.user),
                     PlayScreen::Request{setup, player, on_game_result_});
}

void ScreenStack::open_replay(const Replay& replay, OnResult on_result) {
    auto& [folders, preferences, messages, controls, speaker, exporter] = services_;
    open<ReplayScreen>(controls, speaker, exporter, preferences.settings, replay, std::move(on_result));
}

void ScreenStack::open_practice(PracticeRequest request) {
    auto& [folders, preferences, messages, controls, speaker, exporter] = services_;
    // Taking over from a replay must not pass for the end of the run that was asked for.
    const OnResult on_result = request.start ? nullptr : on_game_result_;
    open<PracticeScreen>(messages, controls, speaker, preferences, GameArchive(folders.user), std::move(request),
                         on_result);
}

void ScreenStack::open_scores(const Setup& first_shown) {
    open<ScoresScreen>(services_.messages, services_.controls, GameArchive(services_.folders.user), first_shown);
}

void ScreenStack::open_settings() {
    open<SettingsScreen>(services_.messages, services_.controls, services_.speaker, services_.preferences);
}

void ScreenStack::open_gallery() { open<GalleryScreen>(services_.messages, services_.controls, services_.folders); }

void ScreenStack::open_playback(PlaybackRequest request) {
    open<PlaybackScreen>(services_.messages, services_.speaker, services_.exporter, services_.preferences.settings,
                         std::move(request));
}

void ScreenStack::open_trace(Artwork artwork) {
    open<TraceScreen>(services_.controls, services_.speaker, services_.preferences.settings, std::move(artwork));
}

void ScreenStack::open_fair_game(Artwork artwork) {
    open<FairScreen>(services_.preferences.settings, std::move(artwork));
}

void ScreenStack::open_along_gallery() {
    open<AlongGalleryScreen>(services_.messages, services_.controls, services_.folders);
}

void ScreenStack::open_paint_along(const Artwork& artwork) {
    auto& [folders, preferences, messages, controls, speaker, exporter] = services_;
    open<AlongScreen>(messages, controls, speaker, exporter, preferences, folders.user, artwork);
}

void ScreenStack::open_editor(Document document) {
    open<EditorScreen>(services_.messages, services_.preferences.settings, services_.folders.user, std::move(document));
}

void ScreenStack::open_browser() { open<BrowserScreen>(services_.messages, services_.controls, services_.folders); }

void ScreenStack::open_file(const std::filesystem::path& file) {
    if (has_extension(file, ".json")) {
        open_playback({load_art(file).artwork, file});
    } else if (has_extension(file, replay_extension)) {
        open_replay(load_replay(file), {});
    } else if (has_extension(file, fumen_extension)) {
        const RuleChanges usual_field{.width = fumen_width, .height = Rules().visible_rows};
        open_practice({.setup = {.mode = Mode("practice"), .changes = usual_field}, .pages = load_fumen(file)});
    } else if (std::optional<DecodedImage> image = image_in(file)) {
        open<ImportScreen>(services_.messages, services_.folders.user, file, *std::move(image));
    } else {
        open_editor(open_document(file, services_.folders.shipped_art));
    }
}

void ScreenStack::ask(std::string question, std::string_view offered,
                      std::function<void(const std::string&)> on_accept) {
    open<PromptScreen>(std::move(question), offered, std::move(on_accept));
}

void ScreenStack::export_clip(Artwork artwork) {
    const std::filesystem::path stem = stem_for(artwork.title);
    services_.exporter.start(std::move(artwork), stem, Exporter::Kind::video);
}

void ScreenStack::close() {
    if (top().may_close()) pop();
}

void ScreenStack::dismiss(const Screen& screen) {
    const auto found = std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get);
    if (found + 1 == open_.end()) {
        pop();
        return;
    }
    closed_.push_back(std::move(*found));
    open_.erase(found);
    closed_.back()->on_close();
}

void ScreenStack::pop() {
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    closed_.back()->on_close();
    if (!empty() && !quitting_) top().on_return();
}

void ScreenStack::quit() {
    quitting_ = true;
    while (!empty() && top().may_close()) pop();
    quitting_ = false;
}

Hint ScreenStack::back_hint() {
    Hint hint = shortcut(SDLK_ESCAPE, open_.size() > 1 ? tr("Back") : tr("Quit"), [this] { close(); });
    if (services_.controls.source() == Press::Source::controller) hint.caps = {"B"};
    return hint;
}

}  // namespace tetris::ui
