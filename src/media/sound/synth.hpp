#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tetris {

inline constexpr int sample_rate = 22'050;
using Samples = std::vector<std::int16_t>;

enum class Wave : std::uint8_t { square, thin_pulse, triangle, noise };

/// One part of a tune. Its notes are words such as "E5", "G#4:3" or "-:2": a pitch or a rest, and a length in ticks
/// if that is not 1. A "|" is only for the reader.
struct Voice {
    Wave wave = Wave::square;
    double volume = 0;
    double decay = 0;  ///< Each note fades by a factor of e this many times a second.
    std::string_view notes;
};

/// Mixes the voices. A shorter one repeats until the longest has ended.
Samples synthesise(std::span<const Voice> voices, int tick_ms);

}  // namespace tetris
