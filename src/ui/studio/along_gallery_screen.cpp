#include "ui/studio/along_gallery_screen.hpp"

#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

AlongGalleryScreen::AlongGalleryScreen(Shell& shell, Messages& messages, const Controls& controls,
                                       const Folders& folders)
    : shell_(shell), messages_(messages), controls_(controls), folders_(folders), shelf_(messages, folders) {
    list_pictures();
}

void AlongGalleryScreen::list_pictures() {
    shelf_.list(art_files_in(starters()));
    messages_.attempt([this] { bests_ = load_along_bests(folders_.user); });
}

void AlongGalleryScreen::on_navigate(Navigation navigation) {
    shelf_.grid().navigate(navigation);
    if (navigation == Navigation::accept) {
        shelf_.with_chosen([this](const auto& file) { open_paint_along(shell_, load_titled_art(file)); })();
    }
    if (navigation == Navigation::back) shell_.close();
}

std::string AlongGalleryScreen::remark_on(const ArtShelf::Item& item) const {
    const Picture& picture = item.thumbnail->picture;
    if (picture.width() > art_field_width || picture.height() > art_picture_rows) return tr("Too large");
    if (const auto best = bests_.find(fingerprint_of(picture)); best != bests_.end()) {
        return tr("Best: {0}", pieces_text(best->second.pieces));
    }
    if (item.file.parent_path() == starters()) return tr("For beginners");
    return tr_n("{0} row", "{0} rows", picture.height());
}

void AlongGalleryScreen::draw(Frame& frame, Rect area) {
    shelf_.draw(
        frame, area, tr("Paint along"), [this](const ArtShelf::Item& item) { return remark_on(item); },
        [this] { on_navigate(Navigation::accept); });
}

std::vector<Hint> AlongGalleryScreen::hints() {
    return {{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
            controls_.accept_hint(tr("Paint it yourself")),
            shortcut(SDLK_PAGEDOWN, tr("More"), [this] { shelf_.grid().move_by(TileGrid::page_size); }),
            shell_.back_hint()};
}

}  // namespace tetris::ui
