#pragma once

#include <mutex>
#include <optional>

#include <SDL_audio.h>

#include "media/sound/mixer.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// Sounds and music at the volumes of the settings. With no sound device it does nothing.
class Speaker {
public:
    explicit Speaker(const Settings& settings) : settings_(settings) {}
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Sound sound) { play(Cue{sound}); }
    void play(const Cue& cue);
    void play(const Event& event, const Game& game);
    void set_music(bool playing);
    /// For a new game. It moves on to the other tune, if the settings have them take turns.
    void change_tune() { ++games_; }

private:
    /// Not before it is needed, which keeps it out of the start.
    void open_device();

    const Settings& settings_;
    std::optional<SDL_AudioDeviceID> device_;  ///< 0 if it could not be opened.
    int games_ = 0;
    std::optional<Tune> tune_;
    std::mutex mutex_;  ///< The device's thread shares the mixer.
    Mixer mixer_;
};

}  // namespace tetris::ui
