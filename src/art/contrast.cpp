#include "art/contrast.hpp"

#include <algorithm>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"

namespace tetris {
namespace {

/// On a screen in a lit room, where dark colours look more alike than they are.
float difference_as_seen(Color first, Color second) {
    constexpr int glare_percent = 12;
    return difference(mix(first, rgb(0xFFFFFF), glare_percent), mix(second, rgb(0xFFFFFF), glare_percent));
}

/// From 0 to 1. The outline counts for more, since it is what touches the background.
float share_lost_in(Color background, const Picture& picture) {
    constexpr float plain_difference = 0.2F;
    constexpr float outline_weight = 4;
    float lost = 0;
    float all = 0;
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        if (!cell) return;
        const bool is_outline = std::ranges::any_of(sides, [&](Point side) { return !color_at(picture, at + side); });
        const float weight = is_outline ? outline_weight : 1;
        lost += weight * std::clamp(2 - 2 * difference_as_seen(*cell, background) / plain_difference, 0.0F, 1.0F);
        all += weight;
    });
    return all > 0 ? lost / all : 0;
}

}  // namespace

Color contrasting_background(const Picture& picture, Color preferred, std::optional<Color> ink) {
    constexpr float tolerable_share = 0.12F;
    const auto share_lost = [&](Color choice) {
        return share_lost_in(choice, picture) + share_lost_in(choice, Picture(1, 1, ink));
    };
    if (share_lost(preferred) <= tolerable_share) return preferred;
    // Losses too small to see go to the earlier colour.
    const auto loss = [&](Color choice) { return std::max(0.02F, share_lost(choice)); };
    return *std::ranges::min_element(field_backgrounds, {}, loss);
}

}  // namespace tetris
