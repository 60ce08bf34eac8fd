#include "core/color_spaces.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {

Oklab to_oklab(Color color) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            table[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    const float red = linear[color.red];
    const float green = linear[color.green];
    const float blue = linear[color.blue];
    const float l = std::cbrt(0.41222147F * red + 0.53633254F * green + 0.05144599F * blue);
    const float m = std::cbrt(0.21190350F * red + 0.68069955F * green + 0.10739696F * blue);
    const float s = std::cbrt(0.08830246F * red + 0.28171884F * green + 0.62997870F * blue);
    return {0.21045426F * l + 0.79361779F * m - 0.00407205F * s, 1.97799850F * l - 2.42859221F * m + 0.45059371F * s,
            0.02590404F * l + 0.78277177F * m - 0.80867577F * s};
}

float squared_distance(Oklab first, Oklab second) {
    const auto [l, a, b] = first + second * -1;
    // Hue counts for more than Oklab gives it: in a tiny picture it is what tells one part from another.
    return l * l + 3 * (a * a + b * b);
}

float difference(Color first, Color second) { return std::sqrt(squared_distance(to_oklab(first), to_oklab(second))); }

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
