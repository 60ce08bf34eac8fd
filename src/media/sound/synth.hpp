#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace tetris {

inline constexpr int sample_rate = 44'100;
/// Samples come in pairs, left and then right.
inline constexpr int sound_channels = 2;
using Samples = std::vector<std::int16_t>;

enum class Wave : std::uint8_t { square, thin_pulse, triangle, noise };

/// One part of a tune. Its notes are words such as "E5", "G#4:3" or "-:2": a pitch or a rest, and a length in ticks
/// if that is not 1. A "|" is only for the reader.
struct Voice {
    Wave wave = Wave::square;
    float volume = 0;
    float decay = 0;  ///< Each note fades by a factor of e this many times a second.
    std::string_view notes;
    float pan = 0;  ///< From -1 on the left to 1 on the right.
};

/// Plays a voice as it is needed, so that a tune takes no memory and no time to prepare.
class Singer {
public:
    Singer(const Voice& voice, int tick_ms, int semitones_up, bool repeats);

    /// Adds what comes next to `mix`, where full scale is 1.
    void sing(std::span<float> mix, float gain);
    [[nodiscard]] bool has_ended() const { return !repeats_ && left_in_note_ == 0 && next_note_ == notes_.size(); }
    /// In pairs of samples, once through.
    [[nodiscard]] int length() const;

private:
    struct Note {
        float cycles_a_sample = 0;  ///< 0 for a rest.
        int length = 0;
    };

    void begin_note();
    float next_sample();

    Voice voice_;
    bool repeats_;
    float fade_;
    std::vector<Note> notes_;
    std::size_t next_note_ = 0;
    Note note_;
    int left_in_note_ = 0;
    float level_ = 0;
    float phase_ = 0;
    float noise_ = 1;
    float smoothed_ = 0;
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): a clip is meant to sound the same each time.
    std::minstd_rand hiss_;
};

}  // namespace tetris
