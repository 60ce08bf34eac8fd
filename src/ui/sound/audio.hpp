#pragma once

#include <vector>

#include <SDL_mixer.h>

#include "ui/sound/sounds.hpp"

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

}  // namespace tetris::ui
