#pragma once

#include <functional>
#include <string>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"

namespace tetris::ui {

struct TileLabel {
    std::string title;
    std::string remark;
    bool is_problem = false;
};

/// Pages of tiles to choose from by keyboard, mouse or controller. It keeps only their number and the selection.
class TileGrid {
public:
    /// Three rows of six, or more in a wide window. Upright, four rows of three.
    [[nodiscard]] int page_size() const { return columns_ * rows_; }

    /// What a screen shows in the tiles.
    struct Content {
        std::function<TileLabel(int index)> label;
        std::function<void(int index, Rect place)> draw_picture;
        std::function<void()> on_click;
    };

    void reset(int count, int selected);
    void move_by(int step);
    /// Only the four ways count.
    void navigate(Navigation navigation);
    /// The whole page, with its heading.
    void draw(Frame& frame, Rect area, std::string_view heading, const Content& content);

    [[nodiscard]] int selected() const { return selected_; }
    [[nodiscard]] int first_on_page() const { return selected_ / page_size() * page_size(); }

private:
    void draw_tile(Frame& frame, Rect tile, int index, const Content& content);

    int columns_ = 6;
    int rows_ = 3;
    int count_ = 0;
    int selected_ = 0;
};

}  // namespace tetris::ui
