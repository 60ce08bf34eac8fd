#pragma once

#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/studio/art_shelf.hpp"

namespace tetris::ui {

/// Pages of thumbnails: the user's own drafts and art, and then what is shipped.
class GalleryScreen : public Screen {
public:
    GalleryScreen(Shell& shell, Messages& messages, const Controls& controls, const Folders& folders);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;
    void on_return() override { list(); }

private:
    void list() { shelf_.list({}, true); }
    void ask_for_name(const std::filesystem::path& file);
    void remove(const std::filesystem::path& file);
    void undo_removal();

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    const Folders& folders_;
    ArtShelf shelf_;
    std::vector<std::vector<MovedFile>> deleted_;  ///< The latest last.
};

}  // namespace tetris::ui
