#include "ui/sound/audio.hpp"

#include <SDL.h>

namespace tetris::ui {
namespace {

/// Each effect has the channel of its own number, so that a quick repeat cuts itself off and nothing else.
constexpr int music_channel = sound_count;
/// 23 ms: short enough to go with the key, and long enough that the mixer seldom wakes.
constexpr int buffer_samples = 512;

}  // namespace

Audio::Audio()
    : open_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0) {
    if (!open_) return;
    Mix_AllocateChannels(sound_count + 1);
    effects_.resize(sound_count);
    for (int sound = 0; sound < sound_count; ++sound) load(effects_[sound], samples_of(static_cast<Sound>(sound)));
}

Audio::~Audio() {
    if (open_) Mix_CloseAudio();
}

void Audio::load(Clip& clip, Samples samples) {
    clip.samples = std::move(samples);
    clip.chunk = {0, reinterpret_cast<Uint8*>(clip.samples.data()),
                  static_cast<Uint32>(std::span(clip.samples).size_bytes()), MIX_MAX_VOLUME};
}

void Audio::play(Sound sound, int volume_percent) {
    if (!open_ || volume_percent == 0) return;
    const int channel = static_cast<int>(sound);
    Mix_Volume(channel, MIX_MAX_VOLUME * volume_percent / 100);
    Mix_PlayChannel(channel, &effects_[channel].chunk, 0);
}

void Audio::set_music_volume(int percent) {
    if (!open_) return;
    Mix_Volume(music_channel, MIX_MAX_VOLUME * percent / 100);
    if (percent == 0) {
        Mix_Pause(music_channel);
    } else if (music_.samples.empty()) {
        load(music_, music_samples());
        constexpr int for_ever = -1;
        Mix_PlayChannel(music_channel, &music_.chunk, for_ever);
    } else {
        Mix_Resume(music_channel);
    }
}

void Speaker::play(Sound sound) {
    if (settings_.effects_volume == 0) return;
    if (!audio_) audio_.emplace();
    audio_->play(sound, settings_.effects_volume);
}

void Speaker::set_music(bool playing) {
    if (!audio_ && playing && settings_.music_volume + settings_.effects_volume > 0) audio_.emplace();
    if (audio_) audio_->set_music_volume(playing ? settings_.music_volume : 0);
}

}  // namespace tetris::ui
