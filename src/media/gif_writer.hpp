#pragma once

#include <chrono>
#include <string>

#include "tetris/art/picture.hpp"

namespace tetris {

/// Encodes pictures of one size as a looping GIF, in memory.
class GifWriter {
public:
    GifWriter(Color background, int cell_size) : background_(background), cell_size_(cell_size) {}

    void add_frame(Picture picture, std::chrono::milliseconds duration);
    /// The bytes of the file. Throws `Error`.
    std::string finish();

private:
    struct Frame {
        Picture picture;
        std::chrono::milliseconds duration;
    };

    Color background_;
    int cell_size_;
    std::vector<Frame> frames_;  ///< Kept to the end, because the palette depends on all of them.
};

}  // namespace tetris
