#pragma once

#include <cstddef>

namespace tetris {

/// SDL2_image cannot tell the size of an image without decoding it. While one of these lives, SDL on this thread is
/// refused any block over the cap, which stops every format right after its header.
class AllocationCap {
public:
    explicit AllocationCap(std::size_t most_bytes);
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;
    ~AllocationCap();

    /// Whether a block of this size may be had.
    bool allows(std::size_t bytes);
    [[nodiscard]] bool was_hit() const { return was_hit_; }

private:
    std::size_t most_bytes_;
    bool was_hit_ = false;
};

}  // namespace tetris
