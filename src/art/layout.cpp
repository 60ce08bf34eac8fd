#include "art/layout.hpp"

namespace tetris {
namespace {

bool is_filled(const std::optional<Color>& cell) { return cell.has_value(); }

}  // namespace

int cell_count(const Picture& picture) { return static_cast<int>(std::ranges::count_if(picture, is_filled)); }

int cells_in_row(const Picture& picture, int y) {
    return static_cast<int>(std::ranges::count_if(picture.row(y), is_filled));
}

int stack_height(const Picture& picture) {
    const Bounds bounds = bounds_of(picture);
    return bounds.corner.y + bounds.height;
}

Bounds bounds_of(const Picture& picture) { return bounds_of(picture, is_filled); }

Histogram histogram_of(const Picture& picture) {
    Histogram histogram;
    for (const std::optional<Color>& cell : picture) {
        if (cell) ++histogram[*cell];
    }
    return histogram;
}

}  // namespace tetris
