#include "ui/studio/art_shelf.hpp"

#include <algorithm>
#include <utility>

#include "draw/field_view.hpp"
#include "io/drafts.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void ArtShelf::list(const std::vector<std::filesystem::path>& first, bool with_drafts) {
    const std::filesystem::path file_before = items_.empty() ? "" : chosen()->file;
    items_.clear();
    for (const auto& file : first) items_.push_back({file});
    messages_.attempt([this] {
        for (const auto& file : art_files_in(folders_.user.art())) items_.push_back({file, true});
    });
    for (const auto& file : art_files_in(folders_.shipped_art)) items_.push_back({file});
    if (with_drafts && folders_.user.exists()) add_drafts();
    choose(file_before);
}

void ArtShelf::add_drafts() {
    std::vector<std::filesystem::path> drafts = art_files_in(folders_.user.drafts(), draft_extension);
    if (drafts.empty()) return;
    for (Item& item : items_) item.has_draft = std::erase(drafts, draft_file_for(folders_.user, item.file)) > 0;
    // Those that are left belong to no script here, so each gets a tile of its own.
    for (auto draft = drafts.rbegin(); draft != drafts.rend(); ++draft)
        items_.insert(items_.begin(), {*draft, true, true});
}

void ArtShelf::choose(const std::filesystem::path& file) {
    const auto found = std::ranges::find(items_, file, &Item::file);
    grid_.reset(static_cast<int>(items_.size()),
                found == items_.end() ? grid_.selected() : static_cast<int>(found - items_.begin()));
}

std::function<void()> ArtShelf::with_chosen(Use use) {
    return [this, use = std::move(use)] {
        if (!items_.empty()) messages_.attempt([&] { use(std::filesystem::path(chosen()->file)); });
    };
}

void ArtShelf::draw(Frame& frame, Rect area, std::string_view heading,
                    const std::function<std::string(const Item&)>& remark, std::function<void()> on_click) {
    const auto label = [&](int index) -> TileLabel {
        Item& item = items_[index];
        if (!item.thumbnail) item.thumbnail = thumbnail_of(item.file);
        if (!item.thumbnail->problem.empty()) return {item.thumbnail->title, tr("Cannot be read"), true};
        return {item.thumbnail->title, remark(item)};
    };
    const auto draw_picture = [&](int index, Rect place) {
        const Thumbnail& thumbnail = *items_[index].thumbnail;
        frame.rounded(place, thumbnail.background, 6);
        draw_picture_within(frame.canvas(), place.inset(frame.px(5)), thumbnail.picture, frame.px(10), {});
        if (!items_[index].has_draft) return;
        const TextStyle style{12, frame.theme().background, Align::centre};
        const Rect mark = place.inset(frame.px(4))
                              .cut_top(frame.px(20))
                              .cut_left(frame.text_width(tr("Draft"), style) + frame.px(12));
        frame.rounded(mark, frame.theme().highlight, 5);
        frame.text(mark, tr("Draft"), style);
    };
    grid_.draw(frame, area, heading, {label, draw_picture, std::move(on_click)});
}

}  // namespace tetris::ui
