#pragma once

#include <array>
#include <optional>

#include "media/sound/sounds.hpp"
#include "media/sound/tunes.hpp"

namespace tetris {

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
