#include "ui/widgets/art_shelf.hpp"

#include <algorithm>
#include <utility>

#include "draw/field_view.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void ArtShelf::list(const std::vector<std::filesystem::path>& first) {
    const std::filesystem::path chosen = items_.empty() ? "" : items_[grid_.selected()].file;
    items_.clear();
    for (const auto& file : first) items_.push_back({file});
    messages_.attempt([this] {
        for (const auto& file : art_files_in(folders_.user.art())) items_.push_back({file, true});
    });
    for (const auto& file : art_files_in(folders_.shipped_art)) items_.push_back({file});
    const auto found = std::ranges::find(items_, chosen, &Item::file);
    grid_.reset(static_cast<int>(items_.size()), static_cast<int>(found - items_.begin()));
}

std::function<void()> ArtShelf::with_chosen(Use use) {
    return [this, use = std::move(use)] {
        if (!items_.empty()) messages_.attempt([&] { use(items_[grid_.selected()].file); });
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
    };
    grid_.draw(frame, area, heading, {label, draw_picture, std::move(on_click)});
}

}  // namespace tetris::ui
