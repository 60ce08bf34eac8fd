#include "media/sound/sounds.hpp"

#include <algorithm>
#include <array>

#include "game/game.hpp"

namespace tetris {
namespace {

std::vector<Cue> cues_for_lock(const Clear& clear, float pan) {
    if (clear.lines == 0) return {clear.spin == Spin::none ? Cue{Sound::lock, 0, pan} : Cue{Sound::spin, -5, pan}};
    if (clear.perfect) return {{Sound::perfect}, {Sound::boom, -3}};
    const int for_chain = clear.back_to_back ? 3 : 0;
    std::vector<Cue> cues{{Sound::clear, 2 * (clear.lines - 1)}};
    if (clear.lines == 4) cues = {{Sound::big_clear, for_chain}};
    if (clear.spin != Spin::none) cues = {{Sound::spin, 2 * (clear.lines - 1) + for_chain}};
    if (clear.lines == 4 || clear.spin == Spin::full) cues.push_back({Sound::boom});
    if (clear.combo > 0) cues.push_back({Sound::combo, std::min(clear.combo, 12)});
    return cues;
}

}  // namespace

std::vector<Cue> cues_for(const Event& event, const Game& game) {
    const float pan = static_cast<float>(event.piece.pivot.x) / static_cast<float>(game.rules().width - 1) - 0.5F;
    switch (event.kind) {
        case Event::Kind::shifted: return {{Sound::move, 0, pan}};
        case Event::Kind::turned: return {{Sound::turn, 0, pan}};
        case Event::Kind::held: return {{Sound::hold}};
        case Event::Kind::hard_dropped: return {{Sound::drop, 3 - event.rows / 4, pan}};
        case Event::Kind::locked: return cues_for_lock(event.clear, pan);
        case Event::Kind::round_began:
        case Event::Kind::sent: break;  // An attack is for the side that is hit to hear.
        case Event::Kind::garbage_rose: return {{Sound::garbage}};
        case Event::Kind::level_up: return {{Sound::level_up}};
        case Event::Kind::wiped: return {{Sound::game_over}};
        case Event::Kind::ended: return {{game.ending() == Ending::top_out ? Sound::game_over : Sound::finish}};
    }
    return {};
}

Singer singer_of(const Cue& cue) {
    struct Effect {
        int tick_ms;
        Voice voice;
    };
    // In the order of `Sound`.
    static constexpr std::array<Effect, sound_count> effects{{
        {22, {Wave::triangle, 0.30F, 50, "A5"}},
        {22, {Wave::thin_pulse, 0.16F, 30, "D5 A5"}},
        {24, {Wave::triangle, 0.60F, 14, "A3 D3 A2:3"}},
        {40, {Wave::triangle, 0.35F, 40, "D3"}},
        {36, {Wave::triangle, 0.40F, 12, "F5 C5 F5"}},
        {42, {Wave::square, 0.18F, 12, "D5 F5 A5 D6:3"}},
        {46, {Wave::square, 0.20F, 7, "D5 F5 A5 D6 A5 D6 F6 A6:5"}},
        {30, {Wave::thin_pulse, 0.26F, 8, "A5 D5 C6 F5 D6 A5 F6:7"}},
        {50, {Wave::triangle, 0.34F, 10, "-:2 G5 D6:3"}},
        {62, {Wave::square, 0.22F, 3, "D5 F#5 A5 D6 E5 G#5 B5 E6 F#5 A#5 C#6 F#6 A6:2 F#6 A6 D7:8"}},
        {34, {Wave::triangle, 0.55F, 5, "D3 A2 F2 D2:9"}},
        {85, {Wave::thin_pulse, 0.26F, 3, "-:4 A4 D5 F#5 A5:2 F#5 A5:3 B5 A5 B5 C#6 D6:8"}},
        {28, {Wave::noise, 0.14F, 9, "C7 G7 C8 G8:3"}},
        {45, {Wave::noise, 0.30F, 12, "A3 E3:3"}},
        {75, {Wave::thin_pulse, 0.24F, 5, "-:3 F5 A5 C6 F6:2 C6 F6:4"}},
        {150, {Wave::square, 0.18F, 4, "A4 G4 F4 E4 D4:2 C#4:2 D4:5"}},
        {100, {Wave::square, 0.18F, 4, "D5 F#5 A5 D6:2 A5 B5 C#6 D6:6"}},
        {140, {Wave::square, 0.14F, 8, "A4"}},
        {280, {Wave::square, 0.16F, 6, "A5"}},
        {60, {Wave::thin_pulse, 0.20F, 10, "E6 - E6"}},
        {25, {Wave::triangle, 0.18F, 50, "E5"}},
        {35, {Wave::triangle, 0.24F, 22, "E5 A5:2"}},
        {35, {Wave::triangle, 0.24F, 22, "E5 A4:2"}},
    }};
    auto [tick_ms, voice] = effects[static_cast<std::size_t>(cue.sound)];
    voice.pan = cue.pan;
    return {voice, tick_ms, cue.semitones_up, false};
}

}  // namespace tetris
