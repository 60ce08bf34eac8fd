#include "core/color_mixing.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {

Color from_hsv(const Hsv& hsv) {
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + hsv[0] * 6, 6);
        return static_cast<std::uint8_t>(
            std::lround(255 * hsv[2] * (1 - hsv[1] * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0))));
    };
    return {channel(5), channel(3), channel(1)};
}

Hsv to_hsv(Color color) {
    const auto [low, high] = std::minmax({color.red, color.green, color.blue});
    const double spread = high - low;
    if (low == high) return {0, 0, high / 255.0};
    double sector = 4 + (color.red - color.green) / spread;
    if (high == color.green) sector = 2 + (color.blue - color.red) / spread;
    if (high == color.red) sector = 6 + (color.green - color.blue) / spread;
    return {std::fmod(sector, 6) / 6, spread / high, high / 255.0};
}

}  // namespace tetris
