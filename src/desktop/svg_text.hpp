#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tetris/core/point.hpp"

// Changes to the text of an SVG, so that libvips draws what a browser does.
namespace tetris {

/// Unpacked if it is an SVGZ, and with every length in mm, cm, in, pt or pc turned into pixels. A browser has 96 of
/// those to the inch, and libvips 72 whatever it is told. Throws `Error`.
std::string svg_in_pixels(std::string_view bytes);

/// A drawing with neither a size nor a `viewBox` would stay as it is on a canvas that is scaled. This gives it the
/// `viewBox`. Empty if it needs none.
std::optional<std::string> svg_with_view_box(std::string_view svg, Point size);

/// Whether libvips must be told to lift its limit of 10 MB. Throws `Error` where that would not be safe.
bool is_huge_svg(std::string_view svg);

}  // namespace tetris
