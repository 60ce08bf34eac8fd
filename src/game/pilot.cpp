#include "game/pilot.hpp"

#include <algorithm>

#include "game/game.hpp"

namespace tetris {
namespace {

// A slow player does not look slow in each press, only in waiting between them. These keep the presses close together.
constexpr Milliseconds longest_steering{800};
constexpr Milliseconds longest_tuck{240};

}  // namespace

void Pilot::consult(const Game& game) {
    const bool must_release = !inputs_.empty() && !inputs_.front().pressed;
    if (must_release || has_stopped_ || edit_) return;
    if (pieces_when_asked_ != game.tally().pieces || (inputs_.empty() && !answer_due_)) ask(game);
    if (const auto suggestion = answer_due_ ? seat_.adviser->poll() : std::nullopt) schedule(game, *suggestion);
}

void Pilot::ask(const Game& game) {
    inputs_.clear();
    pieces_when_asked_ = game.tally().pieces;
    asked_at_ = game.elapsed();
    // All steering is over before gravity moves the piece from where it was planned for.
    const auto first_fall = std::chrono::floor<Milliseconds>(game.rules().gravity(game.tally().level));
    time_to_steer_ = std::min({seat_.time_per_piece, first_fall, longest_steering}) * 3 / 4;
    answer_due_ = asked_at_ + (game.steps() ? seat_.time_per_piece : time_to_steer_ / 3);
    seat_.adviser->ask_in(game);
}

void Pilot::schedule(const Game& game, const Suggestion& suggestion) {
    const Milliseconds due = *std::exchange(answer_due_, std::nullopt);
    if (suggestion.edit) {
        edit_ = {.time = std::max(due, asked_at_ + suggestion.thinking), .edit = *suggestion.edit};
        return;
    }
    has_stopped_ = !suggestion.last;
    if (has_stopped_) return;

    // The presses before any soft drop are spread evenly over the last two thirds of the time to steer.
    const std::vector<Button>& route = suggestion.route;
    const auto steering = std::ranges::find(route, Button::soft_drop) - route.begin();
    for (int i = 0; i < steering; ++i) {
        tap(asked_at_ + time_to_steer_ * (steering + 2 * i + 2) / (3 * steering), route[i]);
    }

    // The rest are a tuck or a spin. They wait for the end of the turn, unless the piece would land first.
    const int rows_to_land = std::max(0, game.piece().pivot.y - game.field().stack().height() - 2);
    const auto landing = std::chrono::floor<Milliseconds>(rows_to_land * game.rules().gravity(game.tally().level));
    const Milliseconds time_to_tuck = std::min(seat_.time_per_piece / 4, longest_tuck);
    Milliseconds time = asked_at_ + std::clamp(landing, time_to_steer_, seat_.time_per_piece - time_to_tuck);
    for (auto i = steering; i < std::ssize(route); ++i) {
        tap(time, route[i], route[i] == Button::soft_drop && !suggestion.drops_by_rows);
        time += std::max(Milliseconds(2), time_to_tuck / (std::ssize(route) - steering));
    }
    tap(std::max(time, asked_at_ + seat_.time_per_piece), *suggestion.last);
}

void Pilot::tap(Milliseconds time, Button button, bool is_held) {
    inputs_.push_back({time, button, true});
    // A soft drop goes one row as its key goes down, and all the way once that has been down for any time at all.
    inputs_.push_back({time + Milliseconds(is_held ? 1 : 0), button, false});
}

}  // namespace tetris
