#include <algorithm>
#include <cstdlib>

#include "media/sound/soundtrack.hpp"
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

TEST_CASE("A soundtrack thins out a flood of sounds, never clips, and ends in silence") {
    const auto record = [](int repeats) {
        Soundtrack track(sample_rate);
        for (int i = 0; i < repeats * sound_count; ++i) track.play(static_cast<Sound>(i % sound_count));
        return track.next(sample_rate);
    };
    const Samples flood = record(50);
    CHECK(flood == record(1));
    CHECK(flood != record(0));
    CHECK(std::max<int>(std::ranges::max(flood), -std::ranges::min(flood)) < 24'000);
    CHECK(std::abs(flood.back()) < 20);
}
