#include "media/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {
namespace {

// In D minor, eight ticks to the bar: the tune, a variation on it, and the tune again an octave down with an
// answer.
constexpr std::array<Voice, 4> korobeiniki{{
    {Wave::square, 0.13F, 3,
     "A5:2 E5 F5 G5:2 F5 E5 | D5:2 D5 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:3 - | "
     "G5:3 A#5 D6:2 C6 A#5 | A5:3 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:2 -:2 | "
     "A5 A#5 A5 E5 G5 A5 G5 E5 | F5 G5 F5 D5 A5:2 D6:2 | C#6:3 A5 G5 A5 A#5 G5 | A5:2 F5 E5 D5:3 - | "
     "A#5 A5 G5 A#5 D6 E6 D6 A#5 | A5 G5 F5 A5 D6:2 A5:2 | G5 F5 E5 G5 A5:2 C#5:2 | D5:4 -:4 | "
     "A4:2 E4 F4 G4:2 F4 E4 | D4:2 D4 F4 A4:2 G4 F4 | E4:3 F4 G4:2 A4:2 | F4:2 D4:2 D4 A4 D5 F5 | "
     "G5:3 A#5 D6:2 C6 A#5 | A5:3 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:2 -:2"},
    {Wave::thin_pulse, 0.07F, 14,
     "- C#4 - E4 - C#4 G4 E4 | - D4 - F4 - D4 A4 F4 | - C#4 - E4 - G4 - E4 | - F4 - A4 - F4 - D4 | "
     "- D4 - G4 - A#4 - G4 | - D4 - F4 - A4 - F4 | - C#4 - E4 - G4 - E4 | - F4 - A4 F4 - - -",
     0.6F},
    {Wave::triangle, 0.26F, 4,
     "A2:2 E3:2 C#3:2 A2:2 | D3:2 A2:2 F3:2 D3:2 | A2:2 E3:2 A2 B2 C#3:2 | D3:2 A2:2 D3 C3 A#2 A2 | "
     "G2:2 D3:2 A#2:2 G2:2 | F2:2 D3:2 A2:2 F3:2 | E3:2 A#2:2 A2:2 C#3:2 | D3:2 A2:2 D3:2 -:2"},
    {Wave::noise, 0.05F, 45, "A5 A8 A7 A8 A5 A5 A7 A8", -0.5F},
}};

// In F major, eight ticks to the bar: a rising call, and a slower answer that comes back to it.
constexpr std::array<Voice, 4> lanterns{{
    {Wave::thin_pulse, 0.15F, 3,
     "C5 F5 - G5 A5:3 G5 | A5 C6 - A5 F5:2 D5:2 | D5 F5 - G5 A#5:2 A5 F5 | G5:3 A5 G5:2 -:2 | "
     "C5 F5 - G5 A5:3 C6 | D6:2 C6 A5 D6:2 F6:2 | D6 C6 A#5 F5 G5:2 A5 G5 | F5:6 -:2 | "
     "A5:4 C6:3 A5 | F5:3 G5 A5:4 | A#5:2 D6:2 C6 A#5 A5 F5 | G5:4 E5:2 C5:2 | "
     "F6:3 E6 C6:2 A5:2 | D6:3 C6 A5:2 F5:2 | G5 A5 A#5 D6 C6:2 E5 G5 | F5:4 -:4"},
    {Wave::triangle, 0.12F, 9,
     "F4 A4 C5 A4 F4 A4 C5 A4 | D4 F4 A4 F4 D4 F4 A4 F4 | D4 F4 A#4 F4 D4 F4 A#4 F4 | E4 G4 C5 G4 E4 G4 C5 G4 | "
     "F4 A4 C5 A4 F4 A4 C5 A4 | D4 F4 A4 F4 D4 F4 A4 F4 | D4 F4 A#4 F4 E4 G4 C5 G4 | F4 A4 C5 A4 F4:2 -:2",
     -0.6F},
    {Wave::triangle, 0.26F, 4,
     "F2:3 F2 C3:2 F3:2 | D3:3 D3 A2:2 D3:2 | A#2:3 A#2 F3:2 D3:2 | C3:3 C3 G2:2 E3:2 | "
     "F2:3 F2 C3:2 F3:2 | D3:3 D3 A2:2 D3:2 | A#2:2 D3:2 C3:2 G2:2 | F2:3 C3 F3:2 -:2"},
    {Wave::noise, 0.05F, 45, "A5 - A8 A5 A7 - A8 A8", 0.5F},
}};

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

std::vector<Singer> singers_of(Tune tune) {
    const bool is_folk_tune = tune == Tune::korobeiniki;
    std::vector<Singer> singers;
    for (const Voice& voice : is_folk_tune ? korobeiniki : lanterns)
        singers.emplace_back(voice, is_folk_tune ? 205 : 225, 0, true);
    return singers;
}

}  // namespace tetris
