#include "ui/screens/gallery_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "io/system/file_names.hpp"
#include "io/system/folders.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

constexpr int tile_columns = 6;
constexpr int tile_rows = 3;
constexpr int page_size = tile_columns * tile_rows;

}  // namespace

GalleryScreen::GalleryScreen(Navigator& navigator, Messages& messages, const Controls& controls, const Folders& folders)
    : navigator_(navigator), messages_(messages), controls_(controls), folders_(folders) {
    list_files();
}

void GalleryScreen::list_files() {
    const std::filesystem::path chosen = items_.empty() ? "" : items_[selected_].file;
    items_.clear();
    messages_.attempt([this] {
        for (const auto& file : art_files_in(folders_.user.art())) items_.push_back({file, true});
    });
    for (const auto& file : art_files_in(folders_.shipped_art)) items_.push_back({file});
    const auto found = std::ranges::find(items_, chosen, &Item::file);
    selected_ = found == items_.end() ? 0 : static_cast<int>(found - items_.begin());
}

void GalleryScreen::move_by(int step) {
    selected_ = std::clamp(selected_ + step, 0, std::max(0, static_cast<int>(items_.size()) - 1));
}

std::function<void()> GalleryScreen::with_file(const std::function<void(const std::filesystem::path&)>& use) {
    return [this, use] {
        if (!items_.empty()) messages_.attempt([&] { use(items_[selected_].file); });
    };
}

void GalleryScreen::on_navigate(Navigation navigation) {
    switch (navigation) {
        case Navigation::up: move_by(selected_ < tile_columns ? 0 : -tile_columns); break;
        case Navigation::down: move_by(tile_columns); break;
        case Navigation::left: move_by(-1); break;
        case Navigation::right: move_by(1); break;
        case Navigation::accept: with_file([this](const auto& file) { navigator_.open_file(file); })(); break;
        case Navigation::back: navigator_.close(); break;
    }
}

void GalleryScreen::draw_item(Frame& frame, Rect tile, int index) {
    const Theme& theme = frame.theme();
    Item& item = items_[index];
    if (!item.thumbnail) item.thumbnail = thumbnail_of(item.file);
    const Thumbnail& thumbnail = *item.thumbnail;
    const bool broken = !thumbnail.problem.empty();
    if (index == selected_) frame.rounded(tile, theme.raised, 10);
    frame.add({.rect = tile,
               .on_click = [this] { on_navigate(Navigation::accept); },
               .on_hover = [this, index] { selected_ = index; }});

    tile = tile.inset(frame.px(7));
    const std::string count =
        item.is_own ? tr("Yours  ·  {0}", pieces_text(thumbnail.pieces)) : pieces_text(thumbnail.pieces);
    frame.text(tile.cut_bottom(frame.px(17)), broken ? tr("Cannot be read") : count,
               {12, broken ? theme.alarm : theme.muted, Align::centre});
    frame.text(tile.cut_bottom(frame.px(24)), thumbnail.title,
               {14, index == selected_ ? theme.accent : theme.text, Align::centre});
    frame.rounded(tile, broken ? theme.panel : thumbnail.background, 6);
    if (broken) frame.text(tile, "!", {48, theme.alarm, Align::centre});
    draw_picture_within(frame.canvas(), tile.inset(frame.px(5)), thumbnail.picture, frame.px(10), {});
}

void GalleryScreen::draw(Frame& frame, Rect area) {
    Rect page = area.centred(frame.px(840), frame.px(684));
    Rect header = page.cut_top(frame.px(60)).inset(frame.px(7), 0);
    const int first = selected_ / page_size * page_size;
    const int count = static_cast<int>(items_.size());
    draw_chooser(frame, header.cut_right(frame.px(170)),
                 tr("Page {0} of {1}", first / page_size + 1, (count - 1) / page_size + 1), {16, frame.theme().muted},
                 [this](int step) { move_by(step * page_size); });
    frame.text(header, tr("Art gallery"), {30, frame.theme().text});
    const Point size{page.w / tile_columns, page.h / tile_rows};
    for (int i = 0; i < page_size && first + i < count; ++i) {
        draw_item(frame, {page.x + i % tile_columns * size.x, page.y + i / tile_columns * size.y, size.x, size.y},
                  first + i);
    }
}

std::vector<Hint> GalleryScreen::hints() {
    const auto trace = [this](const std::filesystem::path& file) {
        Artwork artwork = load_art(file).artwork;
        if (artwork.is_mural()) throw Error(tr("A mural has too many fields to trace"));
        artwork.title = title_of(artwork, file);
        navigator_.open_trace(std::move(artwork));
    };
    return {{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
            controls_.accept_hint(tr("Play")),
            shortcut(SDLK_t, tr("Trace"), with_file(trace)),
            shortcut(SDLK_e, tr("Edit"), with_file([this](const auto& file) {
                         navigator_.open_editor(open_document(file, folders_.shipped_art));
                     })),
            shortcut(SDLK_n, tr("New"), [this] { navigator_.open_editor(Document{}); }),
            shortcut(SDLK_PAGEDOWN, tr("Next page"), [this] { move_by(page_size); }),
            navigator_.back_hint()};
}

}  // namespace tetris::ui
