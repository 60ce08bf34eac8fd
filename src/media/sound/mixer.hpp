#pragma once

#include <array>
#include <optional>
#include <vector>

#include "media/sound/sounds.hpp"
#include "media/sound/synth.hpp"

namespace tetris {

/// Our arrangement of the folk tune Korobeiniki, and a tune of our own.
enum class Tune : std::uint8_t { korobeiniki, lanterns };

/// They repeat for ever.
std::vector<Singer> singers_of(Tune tune);

/// Sounds over a tune, for the speakers and for clips alike. However many play at once, it does not clip.
class Mixer {
public:
    /// It cuts off the same sound if that is still playing, and nothing else.
    void play(const Cue& cue, float gain);
    void start_tune(Tune tune) { tune_ = singers_of(tune); }
    /// At 0 the tune waits, and later goes on from there.
    void set_tune_gain(float gain) { tune_gain_ = gain; }

    void fill(std::span<std::int16_t> samples);

private:
    struct Playing {
        Singer singer;
        float gain;
    };

    std::array<std::optional<Playing>, sound_count> sounds_;
    std::vector<Singer> tune_;
    float tune_gain_ = 0;
    std::vector<float> sums_;
};

}  // namespace tetris
