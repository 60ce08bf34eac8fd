#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "media/sound/sounds.hpp"

namespace tetris {

/// The game's sounds over its tune, mixed a little at a time for a recording.
class Soundtrack {
public:
    /// It fades out just before `length` samples.
    explicit Soundtrack(std::int64_t length);

    /// From the next sample on, unless the same sound has only just begun.
    void play(Sound sound);
    /// The tune fades away.
    void end_tune();
    Samples next(int count);

private:
    struct Playing {
        Sound sound;
        std::int64_t start;
    };

    std::int64_t length_;
    std::int64_t now_ = 0;
    std::int64_t tune_end_;
    Samples tune_ = music_samples();
    std::array<Samples, sound_count> effects_;
    std::array<std::int64_t, sound_count> allowed_from_{};
    std::vector<Playing> playing_;
};

}  // namespace tetris
