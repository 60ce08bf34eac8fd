#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "io/gallery.hpp"
#include "io/system/folders.hpp"
#include "ui/messages.hpp"
#include "ui/widgets/tile_grid.hpp"

namespace tetris::ui {

/// Pages of thumbnails of art files to choose from.
class ArtShelf {
public:
    struct Item {
        std::filesystem::path file;
        bool is_own = false;
        bool has_draft = false;              ///< It is a draft, or a script with unsaved changes.
        std::optional<Thumbnail> thumbnail;  ///< Made when its page is first shown.
    };
    using Use = std::function<void(const std::filesystem::path&)>;

    ArtShelf(Messages& messages, const Folders& folders) : messages_(messages), folders_(folders) {}

    /// Lists `first`, the user's own art, and then what is shipped. The chosen file stays chosen.
    void list(const std::vector<std::filesystem::path>& first = {}, bool with_drafts = false);
    void choose(const std::filesystem::path& file);
    /// Null if the shelf is empty.
    [[nodiscard]] const Item* chosen() const { return items_.empty() ? nullptr : &items_[grid_.selected()]; }
    /// An action that calls `use` with the chosen file, and shows what it throws.
    std::function<void()> with_chosen(Use use);
    /// `remark` gives the line under the title of an item that could be read.
    void draw(Frame& frame, Rect area, std::string_view heading, const std::function<std::string(const Item&)>& remark,
              std::function<void()> on_click);
    [[nodiscard]] TileGrid& grid() { return grid_; }

private:
    void add_drafts();

    Messages& messages_;
    const Folders& folders_;
    std::vector<Item> items_;
    TileGrid grid_;
};

}  // namespace tetris::ui
