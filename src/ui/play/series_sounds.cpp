#include "ui/play/series_sounds.hpp"

#include "game/danger.hpp"

namespace tetris::ui {

void SeriesSounds::on_event(const Event& event, const Series& series, std::size_t seat) {
    const Game& game = series.match(seat).game();
    const Setup& setup = series.setup();
    if (setup.is_between_friends()) {
        // Each player is heard on their own side, and so is what is sent at them.
        const float side = seat == 0 ? -0.7F : 0.7F;
        for (const Cue& cue : cues_for(event, game)) speaker_.play({cue.sound, cue.semitones_up, side});
        if (event.kind == Event::Kind::sent) speaker_.play({Sound::incoming, 0, -side});
    } else if (seat == 0) {
        speaker_.play(event, game);
    } else if (event.kind == Event::Kind::sent || event.kind == Event::Kind::ended) {
        speaker_.play(event.kind == Event::Kind::sent ? Sound::incoming : Sound::finish);
    }
}

void SeriesSounds::warn(const Game& game) {
    if (is_near_top(game) && !was_near_top_) speaker_.play(Sound::warning);
    was_near_top_ = is_near_top(game);
    const std::optional<int> second = last_seconds(game);
    if (second && second != last_second_) speaker_.play({Sound::ready, *second <= 3 ? 7 : 0});
    last_second_ = second;
}

}  // namespace tetris::ui
