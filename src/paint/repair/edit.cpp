#include "paint/repair/edit.hpp"

#include <algorithm>

#include "art/measure.hpp"
#include "core/grid_geometry.hpp"
#include "core/oklab.hpp"

namespace tetris::paint {

float visibility(const Picture& picture, const Edit& edit) {
    const std::optional<Color> before = picture[edit.at];
    // A cell that stands alone is a detail, such as an eye: making or losing one shows most.
    float alone = 1;
    for (const std::optional<Color>& state : {before, edit.color}) {
        const auto alike =
            std::ranges::count_if(sides, [&](Point side) { return color_at(picture, edit.at + side) == state; });
        alone += alike == 0 ? 2 : 0;
        if (state == edit.color) alone += 0.25F * static_cast<float>(4 - alike);
    }
    const float change =
        difference(before.value_or(default_art_background), edit.color.value_or(default_art_background));
    return (0.3F + change) * alone;
}

std::vector<Edit> toggles_at(const Picture& picture, Point at) {
    if (picture[at]) return {{at, std::nullopt}};
    std::vector<Edit> edits;
    for (const Point side : sides) {
        const std::optional<Color> color = color_at(picture, at + side);
        if (color && std::ranges::find(edits, color, &Edit::color) == edits.end()) edits.push_back({at, color});
    }
    return edits;
}

}  // namespace tetris::paint
