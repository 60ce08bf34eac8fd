#pragma once

#include "io/gallery.hpp"
#include "io/system/folders.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/navigator.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/tile_grid.hpp"

namespace tetris::ui {

/// Pages of thumbnails: the user's own art, and then what is shipped.
class GalleryScreen : public Screen {
public:
    GalleryScreen(Navigator& navigator, Messages& messages, const Controls& controls, const Folders& folders);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;
    void on_return() override { list_files(); }

private:
    struct Item {
        std::filesystem::path file;
        bool is_own = false;
        std::optional<Thumbnail> thumbnail;  ///< Made when its page is first shown.
    };

    void list_files();
    /// Calls `use` with the chosen file, and shows what it throws.
    std::function<void()> with_file(const std::function<void(const std::filesystem::path&)>& use);
    static TileLabel label_of(Item& item);

    Navigator& navigator_;
    Messages& messages_;
    const Controls& controls_;
    const Folders& folders_;
    std::vector<Item> items_;
    TileGrid grid_;
};

}  // namespace tetris::ui
