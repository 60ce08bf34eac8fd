#include "ui/screens/gallery_screen.hpp"

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

GalleryScreen::GalleryScreen(Navigator& navigator, Messages& messages, const Controls& controls, const Folders& folders)
    : navigator_(navigator), controls_(controls), folders_(folders), shelf_(messages, folders) {
    shelf_.list();
}

void GalleryScreen::on_navigate(Navigation navigation) {
    shelf_.grid().navigate(navigation);
    if (navigation == Navigation::accept)
        shelf_.with_chosen([this](const auto& file) { navigator_.open_file(file); })();
    if (navigation == Navigation::back) navigator_.close();
}

void GalleryScreen::draw(Frame& frame, Rect area) {
    const auto remark = [](const ArtShelf::Item& item) {
        const std::string pieces = pieces_text(item.thumbnail->pieces);
        return item.is_own ? tr("Yours  ·  {0}", pieces) : pieces;
    };
    shelf_.draw(frame, area, tr("Art gallery"), remark, [this] { on_navigate(Navigation::accept); });
}

std::vector<Hint> GalleryScreen::hints() {
    const auto trace = [this](const std::filesystem::path& file) {
        Artwork artwork = load_titled_art(file);
        if (artwork.is_mural()) throw Error(tr("A mural has too many fields to trace"));
        navigator_.open_trace(std::move(artwork));
    };
    const auto paint_fairly = [this](const auto& file) { navigator_.open_fair_game(load_titled_art(file)); };
    return {{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
            controls_.accept_hint(tr("Play")),
            shortcut(SDLK_f, tr("Fair"), shelf_.with_chosen(paint_fairly)),
            shortcut(SDLK_t, tr("Trace"), shelf_.with_chosen(trace)),
            shortcut(SDLK_e, tr("Edit"), shelf_.with_chosen([this](const auto& file) {
                navigator_.open_editor(open_document(file, folders_.shipped_art));
            })),
            shortcut(SDLK_n, tr("New"), [this] { navigator_.open_editor(Document{}); }),
            shortcut(SDLK_o, tr("Open"), [this] { navigator_.open_browser(); }),
            shortcut(SDLK_PAGEDOWN, tr("More"), [this] { shelf_.grid().move_by(TileGrid::page_size); }),
            navigator_.back_hint()};
}

}  // namespace tetris::ui
