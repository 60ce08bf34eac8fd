#pragma once

#include <map>
#include <variant>

#include "draw/image_view.hpp"
#include "io/gallery.hpp"
#include "io/system/folders.hpp"
#include "ui/background_job.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/studio/folder_listing.hpp"
#include "ui/widgets/tile_grid.hpp"

namespace tetris::ui {

/// The images, scripts and replays of a folder, with thumbnails.
class BrowserScreen : public Screen {
public:
    /// It starts at `folders.browsed`, and keeps that up to date.
    BrowserScreen(Shell& shell, Messages& messages, const Controls& controls, Folders& folders);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    void on_navigate(Navigation navigation) override;

private:
    struct Preview {
        std::variant<std::monostate, ImageView, Thumbnail> content;  ///< Nothing if the file cannot be read.
        std::string remark;
    };

    static Preview preview_of(const FolderEntry& entry);
    /// Enters a folder or opens a file. Throws `Error`.
    void open(const std::filesystem::path& path);
    void ask_for_path();
    /// The first entry on this page that still needs its preview.
    [[nodiscard]] std::optional<int> next_to_preview() const;
    [[nodiscard]] TileLabel label_of(int index) const;
    void draw_picture(Frame& frame, int index, Rect place) const;

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    Folders& folders_;
    std::vector<FolderEntry> entries_;
    TileGrid grid_;
    std::map<int, Preview> previews_;  ///< By entry, for the pages near this one.
    BackgroundJob<std::pair<int, Preview>> previewing_;
};

}  // namespace tetris::ui
