#include "game/series.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "game/timers.hpp"

namespace tetris {

Series::Series(const Setup& setup, Seats seats, std::span<const Tetromino> order)
    : setup_(setup), seats_(std::move(seats)) {
    seat_players(order);
}

Series::Series(const Replay& recording) : setup_(recording.setup), matches_{Match(recording)} {
    for (const Replay& other : recording.other_matches) matches_.emplace_back(other);
}

void Series::seat_players(std::span<const Tetromino> order) {
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat)
        matches_.emplace_back(setup_at(seat), (*seats_)[seat], order);
}

void Series::begin_next_round() {
    ++round_;
    round_began_ = now_;
    round_is_over_ = false;
    next_round_at_.reset();
    if (seats_) seat_players({});
    events_[0].push_back({Event::Kind::round_began});
}

Setup Series::setup_at(std::size_t seat) const {
    // Both seats are dealt the same pieces.
    Setup setup = setup_;
    if (round() > 0) setup.seed = scrambled(setup.seed + round()) >> 32U;
    // The limits are for the first seat, over all its rounds.
    auto& pieces = setup.changes.piece_limit;
    auto& seconds = setup.changes.time_limit_s;
    for (int round = 0; round < round_; ++round) {
        const Game& game = match_of_round(round).game();
        const auto played = static_cast<int>(std::chrono::floor<std::chrono::seconds>(game.elapsed()).count());
        if (pieces > 0) pieces = std::max(1, *pieces - game.tally().pieces);
        if (seconds > 0) seconds = std::max(1, *seconds - played);
    }
    if (seat > 0) pieces = seconds = std::nullopt;
    return setup;
}

void Series::step_towards(Milliseconds time) {
    // A step that was held up is tried again at the same time, so that slow thinking changes nothing in the game.
    if (!is_waiting_) now_ = std::max(now_, std::min(time, next_change().value_or(time)));
    if (next_round_at_ == now_) {
        begin_next_round();
    } else if (!next_round_at_) {
        is_waiting_ = false;
        for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
            match(seat).advance_to(now_ - round_began_);
            is_waiting_ = is_waiting_ || match(seat).is_waiting();
        }
        if (!is_waiting_) settle();
    }
}

void Series::apply(std::size_t seat, Input input) {
    if (round_is_over_) return;
    input.time = now_ - round_began_;
    match(seat).apply(input);
    settle();
}

void Series::apply(const Edit& edit) {
    if (round_is_over_) return;
    match().apply(edit);
    settle();
}

void Series::settle() {
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
        for (Event& event : match(seat).take_events()) {
            if (event.kind == Event::Kind::sent && setup_.seats() == 2 && seats_) {
                match(1 - seat).apply(Edit{.kind = Edit::Kind::attack, .rows = event.rows});
            }
            events_[seat].push_back(std::move(event));
        }
        round_is_over_ = round_is_over_ || match(seat).over();
    }
    if (!round_is_over_) return;
    is_waiting_ = false;
    rest_advisers();
    if (const std::optional<std::size_t> winner = round_winner()) ++wins_[*winner];
    if (has_another_round()) next_round_at_ = now_ + break_time;
}

void Series::rest_advisers() const {
    for (const std::size_t seat : {0U, 1U}) {
        if (adviser(seat) != nullptr) adviser(seat)->rest();
    }
}

const BotReport* Series::bot_report(std::size_t seat) const {
    return adviser(seat) != nullptr ? adviser(seat)->report() : nullptr;
}

std::optional<std::size_t> Series::seat_at_fault() const {
    for (const std::size_t seat : {0U, 1U}) {
        if (bot_report(seat) != nullptr && bot_report(seat)->fault != BotReport::Fault::none) return seat;
    }
    return std::nullopt;
}

std::optional<std::size_t> Series::winner() const {
    if (std::ranges::max(wins_) < setup_.wins_needed) return std::nullopt;
    return wins_[0] > wins_[1] ? 0 : 1;
}

std::optional<std::size_t> Series::round_winner() const {
    const auto has_lost = [this](std::size_t seat) { return match(seat).game().ending() == Ending::top_out; };
    if (setup_.seats() == 1 || has_lost(0) == has_lost(1)) return std::nullopt;
    return has_lost(0) ? 1 : 0;
}

bool Series::has_another_round() const {
    if (setup_.seats() == 1) return false;
    if (!seats_) return 2 * (round_ + 1) < std::ssize(matches_);
    const bool is_at_limit = match().game().ending().value_or(Ending::top_out) != Ending::top_out;
    return !is_at_limit && !winner() && round() + 1 < setup_.most_rounds();
}

std::optional<Milliseconds> Series::next_change() {
    if (round_is_over_) return next_round_at_;
    std::optional<Milliseconds> change;
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
        const std::optional<Milliseconds> in_round = match(seat).next_change();
        // A match that is over before anything has happened still has to be settled.
        if (match(seat).over()) return now_;
        if (in_round) change = earliest(change, std::optional(round_began_ + *in_round));
    }
    return change;
}

Replay Series::record() const {
    Replay first = matches_.front().record();
    for (std::size_t i = 1; i < (round_ + 1) * setup_.seats(); ++i) first.other_matches.push_back(matches_[i].record());
    return first;
}

}  // namespace tetris
