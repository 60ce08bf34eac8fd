#include "game/series.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "game/timers.hpp"

namespace tetris {

Series::Series(const Setup& setup, MatchMaker make_match) : setup_(setup), make_match_(std::move(make_match)) {
    begin_round();
}

Series::Series(const Replay& replay) : setup_(replay.setup), replayed_{replay} {
    replayed_.insert(replayed_.end(), replay.other_matches.begin(), replay.other_matches.end());
    begin_round();
}

void Series::begin_round() {
    if (next_round_at_) {
        round_began_ = now_ = *std::exchange(next_round_at_, std::nullopt);
        earlier_games_.push_back(match().game());
        earlier_records_.insert(earlier_records_.end(), {match(0).record(), match(1).record()});
    }
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
        matches_[seat] =
            make_match_ ? make_match_(setup_at(seat), seat) : Match(replayed_[earlier_records_.size() + seat]);
    }
    round_is_over_ = false;
}

Setup Series::setup_at(std::size_t seat) const {
    // Both seats are dealt the same pieces.
    Setup setup = setup_;
    if (round() > 0) setup.seed = scrambled(setup.seed + round()) >> 32U;
    // The limits are for the first seat, over all its rounds.
    auto& pieces = setup.changes.piece_limit;
    auto& seconds = setup.changes.time_limit_s;
    for (const Game& game : earlier_games_) {
        const auto played = static_cast<int>(std::chrono::floor<std::chrono::seconds>(game.elapsed()).count());
        if (pieces > 0) pieces = std::max(1, *pieces - game.tally().pieces);
        if (seconds > 0) seconds = std::max(1, *seconds - played);
    }
    if (seat > 0) pieces = seconds = std::nullopt;
    return setup;
}

void Series::advance_to(Milliseconds time) {
    while (const std::optional<Milliseconds> change = next_change()) {
        now_ = std::max(now_, std::min(time, *change));
        if (next_round_at_ == now_) {
            begin_round();
        } else if (!next_round_at_) {
            for (std::size_t seat = 0; seat < setup_.seats(); ++seat) match(seat).advance_to(now_ - round_began_);
            settle();
        }
        if (now_ >= time) break;
    }
}

void Series::finish() {
    while (const std::optional<Milliseconds> time = next_change()) {
        advance_to(*time);
        events_ = {};
    }
}

void Series::apply(std::size_t seat, Input input) {
    if (round_is_over_) return;
    input.time = now_ - round_began_;
    match(seat).apply(input);
    settle();
}

void Series::settle() {
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
        for (Event& event : match(seat).take_events()) {
            if (event.kind == Event::Kind::sent && setup_.seats() == 2 && make_match_) {
                match(1 - seat).apply(Edit{.kind = Edit::Kind::attack, .rows = event.rows});
            }
            events_[seat].push_back(std::move(event));
        }
        round_is_over_ = round_is_over_ || match(seat).over();
    }
    if (!round_is_over_) return;
    if (const std::optional<std::size_t> winner = round_winner()) ++wins_[*winner];
    if (has_another_round()) next_round_at_ = now_ + break_time;
}

std::optional<std::size_t> Series::round_winner() const {
    const auto has_lost = [this](std::size_t seat) { return match(seat).game().ending() == Ending::top_out; };
    if (setup_.seats() == 1 || has_lost(0) == has_lost(1)) return std::nullopt;
    return has_lost(0) ? 1 : 0;
}

bool Series::has_another_round() const {
    if (setup_.seats() == 1) return false;
    if (!make_match_) return earlier_records_.size() + 2 < replayed_.size();
    const bool is_at_limit = match().game().ending().value_or(Ending::top_out) != Ending::top_out;
    return !is_at_limit && std::ranges::max(wins_) < wins_needed && round() + 1 < most_rounds;
}

std::optional<Milliseconds> Series::next_change() {
    if (round_is_over_) return next_round_at_;
    std::optional<Milliseconds> change;
    // A match that is over before anything has happened still has to be settled.
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) {
        change = earliest(change, std::optional(round_began_ + match(seat).next_change().value_or(Milliseconds())));
    }
    return change;
}

Replay Series::record() const {
    std::vector<Replay> all = earlier_records_;
    for (std::size_t seat = 0; seat < setup_.seats(); ++seat) all.push_back(match(seat).record());
    Replay first = all.front();
    first.other_matches.assign(all.begin() + 1, all.end());
    return first;
}

}  // namespace tetris
