#include <algorithm>
#include <cstdlib>
#include <set>

#include "media/sound/soundtrack.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

int peak_of(const Samples& samples) { return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples)); }

Samples second_of(Mixer& mixer) {
    Samples samples(std::size_t{sample_rate} * sound_channels);
    mixer.fill(samples);
    return samples;
}

}  // namespace

TEST_CASE("Every sound is audible and its own, and all at once at full volume do not clip") {
    std::set<Samples> heard;
    Mixer all;
    all.start_tune(Tune::lanterns);
    all.set_tune_gain(1);
    for (int sound = 0; sound < sound_count; ++sound) {
        Mixer alone;
        for (Mixer* mixer : {&alone, &all}) mixer->play({static_cast<Sound>(sound)}, 1);
        CHECK(peak_of(*heard.insert(second_of(alone)).first) > 2000);
    }
    CHECK(heard.size() == sound_count);
    CHECK(peak_of(second_of(all)) < 24'000);
}

TEST_CASE("A sound on the left is not heard on the right") {
    Mixer mixer;
    mixer.play({Sound::drop, 0, -1}, 1);
    const Samples samples = second_of(mixer);
    std::array<int, 2> loudest{};
    for (std::size_t i = 0; i < samples.size(); ++i) loudest[i % 2] = std::max<int>(loudest[i % 2], samples[i]);
    CHECK(loudest[0] > 2000);
    CHECK(loudest[1] == 0);
}

TEST_CASE("The voices of each tune keep in step as they repeat") {
    for (const Tune tune : {Tune::korobeiniki, Tune::lanterns}) {
        const std::vector<Singer> singers = singers_of(tune);
        for (const Singer& singer : singers) CHECK(singers[0].length() % singer.length() == 0);
    }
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
    CHECK(peak_of(flood) < 24'000);
    CHECK(std::abs(flood.back()) < 20);
}
