#include "media/sound/sounds.hpp"

#include <array>

namespace tetris {

Sound sound_for(const Event& event, const Game& game) {
    switch (event.kind) {
        case Event::Kind::shifted: return Sound::move;
        case Event::Kind::turned: return Sound::turn;
        case Event::Kind::held: return Sound::hold;
        case Event::Kind::hard_dropped: return Sound::drop;
        case Event::Kind::sent:
        case Event::Kind::garbage_rose: return Sound::lock;
        case Event::Kind::level_up: return Sound::level_up;
        case Event::Kind::wiped: return Sound::game_over;
        case Event::Kind::ended: return game.ending() == Ending::top_out ? Sound::game_over : Sound::finish;
        case Event::Kind::locked: break;
    }
    if (event.clear.lines == 0) return Sound::lock;
    return event.clear.lines == 4 || event.clear.spin != Spin::none ? Sound::big_clear : Sound::clear;
}

Samples samples_of(Sound sound) {
    struct Effect {
        int tick_ms;
        Voice voice;
    };
    static constexpr std::array<Effect, sound_count> effects{{
        {22, {Wave::triangle, 0.30, 50, "A5"}},
        {22, {Wave::thin_pulse, 0.16, 30, "D5 A5"}},
        {24, {Wave::triangle, 0.70, 14, "A3 D3 A2:3"}},
        {40, {Wave::triangle, 0.40, 40, "D3"}},
        {36, {Wave::triangle, 0.40, 12, "F5 C5 F5"}},
        {42, {Wave::square, 0.18, 12, "D5 F5 A5 D6:3"}},
        {46, {Wave::square, 0.20, 7, "D5 F5 A5 D6 A5 D6 F6 A6:5"}},
        {75, {Wave::thin_pulse, 0.24, 5, "-:3 F5 A5 C6 F6:2 C6 F6:4"}},
        {150, {Wave::square, 0.18, 4, "A4 G4 F4 E4 D4:2 C#4:2 D4:5"}},
        {100, {Wave::square, 0.18, 4, "D5 F#5 A5 D6:2 A5 B5 C#6 D6:6"}},
    }};
    const Effect& effect = effects[static_cast<std::size_t>(sound)];
    return synthesise({&effect.voice, 1}, effect.tick_ms);
}

Samples music_samples() {
    // In D minor, eight ticks to the bar: the tune, a variation on it, and the tune again an octave down with an
    // answer.
    static constexpr std::array<Voice, 4> voices{{
        {Wave::square, 0.13, 3,
         "A5:2 E5 F5 G5:2 F5 E5 | D5:2 D5 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:3 - | "
         "G5:3 A#5 D6:2 C6 A#5 | A5:3 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:2 -:2 | "
         "A5 A#5 A5 E5 G5 A5 G5 E5 | F5 G5 F5 D5 A5:2 D6:2 | C#6:3 A5 G5 A5 A#5 G5 | A5:2 F5 E5 D5:3 - | "
         "A#5 A5 G5 A#5 D6 E6 D6 A#5 | A5 G5 F5 A5 D6:2 A5:2 | G5 F5 E5 G5 A5:2 C#5:2 | D5:4 -:4 | "
         "A4:2 E4 F4 G4:2 F4 E4 | D4:2 D4 F4 A4:2 G4 F4 | E4:3 F4 G4:2 A4:2 | F4:2 D4:2 D4 A4 D5 F5 | "
         "G5:3 A#5 D6:2 C6 A#5 | A5:3 F5 A5:2 G5 F5 | E5:3 F5 G5:2 A5:2 | F5:2 D5:2 D5:2 -:2"},
        {Wave::thin_pulse, 0.07, 14,
         "- C#4 - E4 - C#4 G4 E4 | - D4 - F4 - D4 A4 F4 | - C#4 - E4 - G4 - E4 | - F4 - A4 - F4 - D4 | "
         "- D4 - G4 - A#4 - G4 | - D4 - F4 - A4 - F4 | - C#4 - E4 - G4 - E4 | - F4 - A4 F4 - - -"},
        {Wave::triangle, 0.26, 4,
         "A2:2 E3:2 C#3:2 A2:2 | D3:2 A2:2 F3:2 D3:2 | A2:2 E3:2 A2 B2 C#3:2 | D3:2 A2:2 D3 C3 A#2 A2 | "
         "G2:2 D3:2 A#2:2 G2:2 | F2:2 D3:2 A2:2 F3:2 | E3:2 A#2:2 A2:2 C#3:2 | D3:2 A2:2 D3:2 -:2"},
        {Wave::noise, 0.05, 45, "A5 A8 A7 A8 A5 A5 A7 A8"},
    }};
    return synthesise(voices, 205);
}

}  // namespace tetris
