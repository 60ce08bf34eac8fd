#include "ui/screens/gallery_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "draw/field_view.hpp"
#include "io/system/file_names.hpp"
#include "io/system/folders.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

GalleryScreen::GalleryScreen(Navigator& navigator, Messages& messages, const Controls& controls, const Folders& folders)
    : navigator_(navigator), messages_(messages), controls_(controls), folders_(folders) {
    list_files();
}

void GalleryScreen::list_files() {
    const std::filesystem::path chosen = items_.empty() ? "" : items_[grid_.selected()].file;
    items_.clear();
    messages_.attempt([this] {
        for (const auto& file : art_files_in(folders_.user.art())) items_.push_back({file, true});
    });
    for (const auto& file : art_files_in(folders_.shipped_art)) items_.push_back({file});
    const auto found = std::ranges::find(items_, chosen, &Item::file);
    grid_.reset(static_cast<int>(items_.size()), static_cast<int>(found - items_.begin()));
}

std::function<void()> GalleryScreen::with_file(const std::function<void(const std::filesystem::path&)>& use) {
    return [this, use] {
        if (!items_.empty()) messages_.attempt([&] { use(items_[grid_.selected()].file); });
    };
}

void GalleryScreen::on_navigate(Navigation navigation) {
    grid_.navigate(navigation);
    if (navigation == Navigation::accept) with_file([this](const auto& file) { navigator_.open_file(file); })();
    if (navigation == Navigation::back) navigator_.close();
}

TileLabel GalleryScreen::label_of(Item& item) {
    if (!item.thumbnail) item.thumbnail = thumbnail_of(item.file);
    const Thumbnail& thumbnail = *item.thumbnail;
    if (!thumbnail.problem.empty()) return {thumbnail.title, tr("Cannot be read"), true};
    const std::string pieces = pieces_text(thumbnail.pieces);
    return {thumbnail.title, item.is_own ? tr("Yours  ·  {0}", pieces) : pieces};
}

void GalleryScreen::draw(Frame& frame, Rect area) {
    const auto draw_picture = [&](int index, Rect place) {
        const Thumbnail& thumbnail = *items_[index].thumbnail;
        frame.rounded(place, thumbnail.background, 6);
        draw_picture_within(frame.canvas(), place.inset(frame.px(5)), thumbnail.picture, frame.px(10), {});
    };
    grid_.draw(frame, area, tr("Art gallery"),
               {[this](int index) { return label_of(items_[index]); }, draw_picture,
                [this] { on_navigate(Navigation::accept); }});
}

std::vector<Hint> GalleryScreen::hints() {
    const auto trace = [this](const std::filesystem::path& file) {
        Artwork artwork = load_art(file).artwork;
        if (artwork.is_mural()) throw Error(tr("A mural has too many fields to trace"));
        artwork.title = title_of(artwork, file);
        navigator_.open_trace(std::move(artwork));
    };
    const auto paint_fairly = [this](const std::filesystem::path& file) {
        Artwork artwork = load_art(file).artwork;
        artwork.title = title_of(artwork, file);
        navigator_.open_fair_game(std::move(artwork));
    };
    return {{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
            controls_.accept_hint(tr("Play")),
            shortcut(SDLK_f, tr("Fair"), with_file(paint_fairly)),
            shortcut(SDLK_t, tr("Trace"), with_file(trace)),
            shortcut(SDLK_e, tr("Edit"), with_file([this](const auto& file) {
                         navigator_.open_editor(open_document(file, folders_.shipped_art));
                     })),
            shortcut(SDLK_n, tr("New"), [this] { navigator_.open_editor(Document{}); }),
            shortcut(SDLK_o, tr("Open"), [this] { navigator_.open_browser(); }),
            shortcut(SDLK_PAGEDOWN, tr("More"), [this] { grid_.move_by(TileGrid::page_size); }),
            navigator_.back_hint()};
}

}  // namespace tetris::ui
