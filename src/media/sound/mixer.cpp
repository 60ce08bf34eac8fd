#include "media/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {
namespace {

/// Quiet sums pass as they are, and loud ones bend towards a limit. That is well under full scale, because resampling
/// and lossy codecs overshoot.
std::int16_t limited(float sum) {
    constexpr float limit = 0.7F;
    return static_cast<std::int16_t>(INT16_MAX * sum / std::sqrt(1 + sum * sum / (limit * limit)));
}

}  // namespace

void Mixer::play(const Cue& cue, float gain) { sounds_[static_cast<std::size_t>(cue.sound)] = {singer_of(cue), gain}; }

void Mixer::fill(std::span<std::int16_t> samples) {
    sums_.assign(samples.size(), 0);
    for (Singer& singer : tune_) {
        if (tune_gain_ > 0) singer.sing(sums_, tune_gain_);
    }
    for (std::optional<Playing>& playing : sounds_) {
        if (playing) playing->singer.sing(sums_, playing->gain);
    }
    std::ranges::transform(sums_, samples.begin(), limited);
}

}  // namespace tetris
