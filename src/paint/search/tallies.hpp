#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tetris::paint {

/// Counts how often each hash has come up. A search makes one for every layer, too many for `std::unordered_map`.
class Tallies {
public:
    /// For so many different hashes at most.
    explicit Tallies(std::size_t most) : slots_(std::bit_ceil(2 * most + 1)) {}

    /// Returns how often it had come up before.
    int add(std::uint64_t hash) {
        for (std::size_t i = hash * 0x9E3779B97F4A7C15U >> 32U;; ++i) {
            Slot& slot = slots_[i & (slots_.size() - 1)];
            if (slot.count > 0 && slot.hash != hash) continue;
            slot.hash = hash;
            return slot.count++;
        }
    }

private:
    struct Slot {
        std::uint64_t hash = 0;
        int count = 0;
    };

    std::vector<Slot> slots_;
};

}  // namespace tetris::paint
