#pragma once

#include <cstdint>
#include <random>
#include <utility>

#include "tetris/core/tetromino.hpp"

namespace tetris {

/// Turns neighbouring numbers into unrelated ones, by the last step of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t number) {
    number = (number ^ number >> 30U) * 0xBF58476D1CE4E5B9U;
    number = (number ^ number >> 27U) * 0x94D049BB133111EBU;
    return number ^ number >> 31U;
}

/// The same numbers on every platform: the standard fixes the engine's output, but not its distributions or shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to `count` - 1. With 64 bits to divide, the bias is too small to matter.
    int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(count)); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }
    Tetromino tetromino() { return all_tetrominoes[below(all_tetrominoes.size())]; }

    template <class Range>
    void shuffle(Range& range) {
        for (int last = static_cast<int>(range.size()) - 1; last > 0; --last) {
            std::swap(range[last], range[below(last + 1)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace tetris
