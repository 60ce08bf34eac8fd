#pragma once

#include <mutex>
#include <optional>

#include <SDL_audio.h>
#include <SDL_events.h>

#include "media/sound/mixer.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// Sounds and music at the volumes of the settings. With no sound device it is silent, until one appears.
class Speaker {
public:
    explicit Speaker(const Settings& settings) : settings_(settings) {}
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Sound sound) { play(Cue{sound}); }
    void play(const Cue& cue);
    void set_music(bool playing);
    /// For a new game. It moves on to the other tune, if the settings have them take turns.
    void change_tune();
    /// A device has come or gone, so that the usual one may be another.
    void on_device_change(const SDL_AudioDeviceEvent& event);
    /// 0 if none is open.
    [[nodiscard]] SDL_AudioDeviceID device() const { return device_; }

private:
    /// Not before it is needed, which keeps it out of the start.
    void open_device();

    const Settings& settings_;
    SDL_AudioDeviceID device_ = 0;
    Uint64 next_try_ = 0;  ///< By SDL's clock. Until then, no device is opened.
    bool has_driver_ = false;
    int games_ = 0;
    std::optional<Tune> tune_;
    std::mutex mutex_;  ///< The device's thread shares the mixer.
    Mixer mixer_;
};

}  // namespace tetris::ui
