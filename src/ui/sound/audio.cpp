#include "ui/sound/audio.hpp"

#include <SDL.h>

namespace tetris::ui {
namespace {

float gain_of(int percent) { return static_cast<float>(percent) / 100; }

}  // namespace

Speaker::~Speaker() {
    if (device_) SDL_CloseAudioDevice(*device_);
}

void Speaker::open_device() {
    if (device_) return;
    const auto fill = [](void* self, Uint8* bytes, int size) {
        Speaker& speaker = *static_cast<Speaker*>(self);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.mixer_.fill(
            {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
    };
    // 23 ms: short enough to go with the key, and long enough that the mixer seldom wakes.
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = sound_channels,
                               .samples = 1024,
                               .callback = fill,
                               .userdata = this};
    device_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    SDL_PauseAudioDevice(*device_, 0);
}

void Speaker::play(const Cue& cue) {
    if (settings_.effects_volume == 0) return;
    open_device();
    const std::scoped_lock lock(mutex_);
    mixer_.play(cue, gain_of(settings_.effects_volume));
}

void Speaker::play(const Event& event, const Game& game) {
    for (const Cue& cue : cues_for(event, game)) play(cue);
}

void Speaker::set_music(bool playing) {
    if (playing && settings_.music_volume + settings_.effects_volume > 0) open_device();
    const int number = settings_.tune > 0 ? settings_.tune : games_;
    const Tune tune = number % 2 == 1 ? Tune::korobeiniki : Tune::lanterns;
    const std::scoped_lock lock(mutex_);
    if (playing && std::exchange(tune_, tune) != tune) mixer_.start_tune(tune);
    mixer_.set_tune_gain(playing ? gain_of(settings_.music_volume) : 0);
}

}  // namespace tetris::ui
