#include "ui/speaker.hpp"

#include <limits>
#include <utility>

#include <SDL.h>

namespace tetris::ui {
namespace {

float gain_of(int percent) { return static_cast<float>(percent) / 100; }

}  // namespace

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    if (has_driver_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open_device() {
    if (device_ != 0 || SDL_GetTicks64() < next_try_) return;
    // A sound server may yet start, and a device that fails as soon as it is opened must not keep us busy.
    next_try_ = SDL_GetTicks64() + 2000;
    if (!has_driver_) {
        has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (!has_driver_) return;
        // It announces the devices that were there all along.
        SDL_FlushEvent(SDL_AUDIODEVICEADDED);
    }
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
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
    // Each try makes some drivers complain on the terminal, so wait for a new device or a new game.
    if (device_ == 0) next_try_ = std::numeric_limits<Uint64>::max();
}

void Speaker::on_device_change(const SDL_AudioDeviceEvent& event) {
    const bool is_added = event.type == SDL_AUDIODEVICEADDED;
    if (event.iscapture != 0 || !has_driver_ || (!is_added && event.which != device_)) return;
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    if (is_added) next_try_ = 0;
    open_device();
}

void Speaker::change_tune() {
    ++games_;
    next_try_ = 0;
}

void Speaker::play(const Cue& cue) {
    if (settings_.effects_volume == 0) return;
    open_device();
    if (device_ == 0) return;
    const std::scoped_lock lock(mutex_);
    mixer_.play(cue, gain_of(settings_.effects_volume));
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
