#pragma once

#include <cstdint>

#include "draw/canvas.hpp"
#include "tetris/art/image.hpp"

namespace tetris {

Surface surface_at(const Image& image, int width, int height);

/// An image ready to be drawn at any size.
class ImageView {
public:
    explicit ImageView(const Image& image);

    /// In the middle of `area`, as large as fits.
    [[nodiscard]] Rect place_within(Rect area) const;
    void draw_within(Canvas& canvas, Rect area) const;

private:
    friend struct Members;
    static constexpr int member_count = 2;

    Image image_;
    std::uint64_t key_ = 0;  ///< Stands for the pixels, so that the canvas can remember them.
};

}  // namespace tetris
