#include <algorithm>

#include "media/sound/sounds.hpp"
#include "support.hpp"

using namespace tetris;

TEST_CASE("Every sound is audible and unclipped, and the music is 24 whole bars") {
    const auto peak = [](const Samples& samples) {
        return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
    };
    for (int sound = 0; sound < sound_count; ++sound) CHECK(peak(samples_of(static_cast<Sound>(sound))) > 2000);
    const Samples music = music_samples();
    CHECK(peak(music) < 32'000);
    CHECK(music.size() == 24 * 8 * (205 * sample_rate / 1000));
}
