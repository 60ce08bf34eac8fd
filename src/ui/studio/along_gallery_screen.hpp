#pragma once

#include "io/along_bests.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/studio/art_shelf.hpp"

namespace tetris::ui {

/// The pictures to paint along, small ones first, each with its best.
class AlongGalleryScreen : public Screen {
public:
    AlongGalleryScreen(Shell& shell, Messages& messages, const Controls& controls, const Folders& folders);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;
    void on_return() override { list_pictures(); }

private:
    void list_pictures();
    [[nodiscard]] std::filesystem::path starters() const { return folders_.shipped_art / "starters"; }
    [[nodiscard]] std::string remark_on(const ArtShelf::Item& item) const;

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    const Folders& folders_;
    ArtShelf shelf_;
    AlongBests bests_;
};

}  // namespace tetris::ui
