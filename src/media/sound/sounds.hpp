#pragma once

#include "game/game.hpp"
#include "media/sound/synth.hpp"

namespace tetris {

enum class Sound : std::uint8_t { move, turn, drop, lock, hold, clear, big_clear, level_up, game_over, finish };
inline constexpr int sound_count = 10;

Sound sound_for(const Event& event, const Game& game);
Samples samples_of(Sound sound);

/// Our arrangement of the folk tune Korobeiniki, as a loop.
Samples music_samples();

}  // namespace tetris
