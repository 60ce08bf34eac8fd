#include "desktop/yuv_frame.hpp"

#include <cassert>

namespace tetris {
namespace {

/// A row of the matrix, in 65536ths, and the value for black.
struct YuvWeights {
    int red;
    int green;
    int blue;
    int offset;
};

constexpr YuvWeights luma_weights{11'966, 40'254, 4064, 16};
constexpr YuvWeights blueness_weights{-6596, -22'188, 28'784, 128};
constexpr YuvWeights redness_weights{28'784, -26'145, -2639, 128};

constexpr int weighed(const YuvWeights& weights, Uint32 pixel) {
    const Color color = rgb(pixel);
    constexpr int half = 1 << 15;
    return weights.red * color.red + weights.green * color.green + weights.blue * color.blue + (weights.offset << 16) +
           half;
}

}  // namespace

YuvFrame::YuvFrame(Point size) : width_(size.x), pixels_(width_ * size.y), bytes_(pixels_ * 3 / 2) {
    assert(size.x % 2 == 0 && size.y % 2 == 0);
}

void YuvFrame::update(const SDL_Surface& frame, const SDL_Rect& part) {
    for (int y = part.y; y < part.y + part.h; y += 2) {
        const std::span<const Uint32> upper = pixel_row(frame, y);
        const std::span<const Uint32> lower = pixel_row(frame, y + 1);
        std::uint8_t* const luma = &bytes_[y * width_];
        std::uint8_t* const blueness = &bytes_[pixels_ + y * width_ / 4];
        std::uint8_t* const redness = blueness + pixels_ / 4;
        for (int x = part.x; x < part.x + part.w; ++x) {
            luma[x] = static_cast<std::uint8_t>(weighed(luma_weights, upper[x]) >> 16);
            luma[width_ + x] = static_cast<std::uint8_t>(weighed(luma_weights, lower[x]) >> 16);
        }
        for (int x = part.x; x < part.x + part.w; x += 2) {
            const auto mean = [&](const YuvWeights& weights) {
                const int sum = weighed(weights, upper[x]) + weighed(weights, upper[x + 1]) +
                                weighed(weights, lower[x]) + weighed(weights, lower[x + 1]);
                return static_cast<std::uint8_t>(sum >> 18);
            };
            blueness[x / 2] = mean(blueness_weights);
            redness[x / 2] = mean(redness_weights);
        }
    }
}

}  // namespace tetris
