#include <algorithm>
#include <array>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "paint/fit/fitting.hpp"

namespace tetris::paint {
namespace {

constexpr int finder_side = 7;
constexpr float darkest_paper = 0.7F;  ///< In Oklab's lightness.
constexpr int smallest_code = 21;
/// The margin, in modules. The standard asks for four. Readers manage with two, and the field adds to them.
constexpr int quiet_zone = 2;

/// Whether a finder pattern stands here: the square within a square that is in three corners of every code.
bool has_finder(const Grid<std::uint8_t>& is_ink, Point corner) {
    bool matches = true;
    is_ink.part(corner, finder_side, finder_side).for_each([&](Point at, std::uint8_t ink) {
        const int ring = std::max(std::abs(at.x - finder_side / 2), std::abs(at.y - finder_side / 2));
        matches = matches && (ink != 0) == (ring != 2);
    });
    return matches;
}

std::optional<Picture> code_in(const Picture& picture, bool ink_is_dark) {
    Grid<std::uint8_t> is_ink(picture.width(), picture.height());
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        is_ink[at] = cell && (to_oklab(*cell).lightness < darkest_paper) == ink_is_dark ? 1 : 0;
    });
    const auto [corner, width, height] = bounds_of(is_ink, [](std::uint8_t ink) { return ink != 0; });
    if (width != height || width < smallest_code) return std::nullopt;
    const int far = width - finder_side;
    const auto finders =
        std::ranges::count_if(std::array<Point, 4>{{{}, {far, 0}, {0, far}, {far, far}}},
                              [&, first = corner](Point at) { return has_finder(is_ink, first + at); });
    if (finders < 3) return std::nullopt;

    const Color paper = picture[corner + Point{1, 1}] && is_ink[corner + Point{1, 1}] == 0
                            ? *picture[corner + Point{1, 1}]
                            : rgb(ink_is_dark ? 0xFFFFFF : 0x000000);
    Picture code(width + 2 * quiet_zone, width + 2 * quiet_zone, paper);
    picture.part(corner, width, height).for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) code[at + Point{quiet_zone, quiet_zone}] = cell;
    });
    return code;
}

}  // namespace

std::optional<Picture> as_qr_code(const Picture& picture) {
    std::optional<Picture> code = code_in(picture, true);
    return code ? code : code_in(picture, false);
}

}  // namespace tetris::paint
