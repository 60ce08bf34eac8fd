#pragma once

#include <array>
#include <optional>

#include "tetris/art/picture.hpp"

namespace tetris {

/// Light, night blue, and two between them for pictures that have both black and white.
inline constexpr std::array field_backgrounds{default_art_background, rgb(0x232838), rgb(0x8FB4D6), rgb(0x56688C)};

/// A field colour that the picture stands out against: `preferred`, unless too much would be lost in that. Words in
/// the colour `ink` count for as much as the whole picture.
Color contrasting_background(const Picture& picture, Color preferred = default_art_background,
                             std::optional<Color> ink = std::nullopt);

}  // namespace tetris
