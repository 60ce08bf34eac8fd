#pragma once

#include <optional>
#include <vector>

#include <SDL_mixer.h>

#include "media/sound/sounds.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// Plays sounds and music. With no sound device it does nothing.
class Audio {
public:
    Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(Sound sound, int volume_percent);
    /// At 0 it pauses, and later goes on from there.
    void set_music_volume(int percent);

private:
    struct Clip {
        Samples samples;
        Mix_Chunk chunk{};
    };

    static void load(Clip& clip, Samples samples);

    bool open_ = false;
    std::vector<Clip> effects_;
    Clip music_;
};

/// Sounds and music at the volumes of the settings.
class Speaker {
public:
    explicit Speaker(const Settings& settings) : settings_(settings) {}

    void play(Sound sound);
    void set_music(bool playing);

private:
    const Settings& settings_;
    std::optional<Audio> audio_;  ///< Opened when first needed, which keeps it out of the start.
};

}  // namespace tetris::ui
