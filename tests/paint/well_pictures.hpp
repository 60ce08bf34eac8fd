#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "art/layout.hpp"
#include "core/random.hpp"

// Pictures of the kinds that are hard to paint in a well, each for a reason of its own.
namespace tetris::test {

enum class WellKind : std::uint8_t { photo, flat, noise, checks, holes, stars, shelves, mushrooms, text, lone_cell };
inline constexpr std::array<std::string_view, 10> well_kind_names{
    "photo", "flat", "noise", "checks", "holes", "stars", "shelves", "mushrooms", "text", "lone cell"};

/// Never empty.
inline Picture well_picture(Random& random, WellKind kind, int width, int height) {
    const auto numbered = [](int number) { return rgb(static_cast<std::uint32_t>(number) * 0x3779B1U); };
    const int density = random.between(10, 90);
    const int spacing = random.between(2, 5);
    const int stem = random.below(width);
    const Point light{random.below(width), random.below(height)};
    Picture picture(width, height);
    picture.for_each([&](Point at, const std::optional<Color>&) {
        const Color any = numbered(random.below(48));
        const auto only_if = [](bool is_filled, Color color) {
            return is_filled ? std::optional(color) : std::nullopt;
        };
        const int dx = at.x - light.x;
        const int dy = at.y - light.y;
        picture[at] = std::array<std::optional<Color>, well_kind_names.size()>{
            // Bands of shade, with grain along their edges.
            numbered(((dx * dx + 2 * dy * dy) / (width + height) + at.x + random.below(5)) / 4 % 48),
            numbered(1),
            any,
            only_if((at.x + at.y) % 2 == 0, any),
            only_if(random.percent(density), any),
            only_if(random.percent(3), any),
            only_if(at.y % spacing == 1, any),
            only_if(at.y % spacing == 1 || at.x == stem, any),
            only_if(at.y % 8 < 6 && at.x % 5 < 4 && random.percent(55), numbered(1)),
            std::nullopt,
        }[static_cast<std::size_t>(kind)];
    });
    if (cell_count(picture) == 0) picture[light] = numbered(1);
    return picture;
}

}  // namespace tetris::test
