#pragma once

#include <array>
#include <cstdint>

#include "media/sound/mixer.hpp"

namespace tetris {

/// The game's sounds over its tune, mixed a little at a time for a recording.
class Soundtrack {
public:
    /// It fades out just before `length` pairs of samples.
    explicit Soundtrack(std::int64_t length, bool has_tune = true);

    /// From the next sample on, unless the same sound has only just begun.
    void play(Sound sound);
    /// The tune fades away.
    void end_tune();
    Samples next(int count);

private:
    std::int64_t length_;
    std::int64_t now_ = 0;
    std::int64_t tune_end_;
    Mixer mixer_;
    std::array<std::int64_t, sound_count> allowed_from_{};
};

}  // namespace tetris
