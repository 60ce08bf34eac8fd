#pragma once

#include "ui/navigator.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/art_shelf.hpp"

namespace tetris::ui {

/// Pages of thumbnails: the user's own art, and then what is shipped.
class GalleryScreen : public Screen {
public:
    GalleryScreen(Navigator& navigator, Messages& messages, const Controls& controls, const Folders& folders);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;
    void on_return() override { shelf_.list(); }

private:
    Navigator& navigator_;
    const Controls& controls_;
    const Folders& folders_;
    ArtShelf shelf_;
};

}  // namespace tetris::ui
