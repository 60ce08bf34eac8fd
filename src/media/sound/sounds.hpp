#pragma once

#include <cstdint>
#include <vector>

#include "media/sound/synth.hpp"

namespace tetris {

class Game;
struct Event;

enum class Sound : std::uint8_t {
    move,
    turn,
    drop,
    lock,
    hold,
    clear,
    big_clear,
    spin,
    combo,
    perfect,
    boom,
    fanfare,
    incoming,
    garbage,
    level_up,
    game_over,
    finish,
    ready,
    go,
    warning,
    menu_move,
    menu_accept,
    menu_back
};
inline constexpr int sound_count = 23;

struct Cue {
    Sound sound = Sound::move;
    int semitones_up = 0;
    float pan = 0;
};

/// A greater feat sounds higher and fuller, a longer drop deeper, and a piece from its side of the field.
std::vector<Cue> cues_for(const Event& event, const Game& game);
Singer singer_of(const Cue& cue);

}  // namespace tetris
