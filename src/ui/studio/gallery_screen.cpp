#include "ui/studio/gallery_screen.hpp"

#include "io/drafts.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "ui/studio/opened_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

GalleryScreen::GalleryScreen(Shell& shell, Messages& messages, const Controls& controls, const Folders& folders)
    : shell_(shell), messages_(messages), controls_(controls), folders_(folders), shelf_(messages, folders) {
    list();
}

void GalleryScreen::on_navigate(Navigation navigation) {
    shelf_.grid().navigate(navigation);
    if (navigation == Navigation::accept) shelf_.with_chosen([this](const auto& file) { open_file(shell_, file); })();
    if (navigation == Navigation::back) shell_.close();
}

void GalleryScreen::draw(Frame& frame, Rect area) {
    const auto remark = [](const ArtShelf::Item& item) {
        if (has_extension(item.file, draft_extension)) return tr("Not saved yet");
        const std::string pieces = pieces_text(item.thumbnail->pieces);
        return item.is_own ? tr("Yours  ·  {0}", pieces) : pieces;
    };
    shelf_.draw(frame, area, tr("Art gallery"), remark, [this] { on_navigate(Navigation::accept); });
}

void GalleryScreen::ask_for_name(const std::filesystem::path& file) {
    ask(shell_, tr("New name"), thumbnail_of(file).title, [this, file](const std::string& name) {
        if (name.empty()) throw Error(tr("Type a name"));
        const std::filesystem::path renamed = rename_art(folders_.user, file, name);
        list();
        shelf_.choose(renamed);
    });
}

void GalleryScreen::remove(const std::filesystem::path& file) {
    const std::string title = thumbnail_of(file).title;
    deleted_.push_back(delete_art(folders_.user, file));
    list();
    messages_.tell(tr("{0} was deleted. Ctrl+Z brings it back.", title));
}

void GalleryScreen::undo_removal() {
    const std::filesystem::path restored = restore_art(deleted_.back());
    deleted_.pop_back();
    list();
    shelf_.choose(restored);
}

std::vector<Hint> GalleryScreen::hints() {
    const auto trace = [this](const std::filesystem::path& file) {
        Artwork artwork = load_titled_art(file);
        if (artwork.is_mural()) throw Error(tr("A mural has too many fields to trace"));
        open_trace(shell_, std::move(artwork));
    };
    const auto paint_fairly = [this](const auto& file) { open_fair_game(shell_, load_titled_art(file)); };
    const auto edit = [this](const auto& file) { open_editor(shell_, read_art_or_image(file, folders_.shipped_art)); };
    const ArtShelf::Item* const chosen = shelf_.chosen();
    const bool is_draft = chosen != nullptr && has_extension(chosen->file, draft_extension);

    std::vector<Hint> hints{{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
                            controls_.accept_hint(is_draft ? tr("Open") : tr("Play"))};
    if (!is_draft) {
        hints.push_back(shortcut(SDLK_f, tr("Fair"), shelf_.with_chosen(paint_fairly)));
        hints.push_back(shortcut(SDLK_t, tr("Trace"), shelf_.with_chosen(trace)));
    }
    hints.push_back(shortcut(SDLK_e, tr("Edit"), shelf_.with_chosen(edit)));
    if (chosen != nullptr && chosen->is_own) {
        hints.push_back(
            shortcut(SDLK_r, tr("Rename"), shelf_.with_chosen([this](const auto& file) { ask_for_name(file); })));
        hints.push_back(
            shortcut(SDLK_DELETE, tr("Delete"), shelf_.with_chosen([this](const auto& file) { remove(file); })));
    }
    // Always on a second line, so that the tiles stay where they are as the choice moves.
    hints.push_back(shortcut(SDLK_n, tr("New"), [this] { open_editor(shell_, blank_drawing(folders_.user)); }));
    hints.back().begins_line = true;
    hints.push_back(shortcut(SDLK_o, tr("Open"), [this] { open_browser(shell_); }));
    if (!deleted_.empty()) {
        hints.push_back(
            control_shortcut(SDLK_z, tr("Undo"), [this] { messages_.attempt([this] { undo_removal(); }); }));
    }
    hints.push_back(shortcut(SDLK_PAGEDOWN, tr("More"), [this] { shelf_.grid().move_by(TileGrid::page_size); }));
    hints.push_back(shell_.back_hint());
    return hints;
}

}  // namespace tetris::ui
