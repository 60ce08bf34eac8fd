#include "game/game_loop.hpp"

#include <algorithm>

namespace tetris {
namespace {

constexpr int slowest_quarter_speed = 1;
constexpr int fastest_quarter_speed = 64;

/// Time lost to a slow adviser is made up only this far, or the game would rush once the machine was free again.
constexpr Milliseconds most_time_owed{50};

// A seek plays on from the checkpoint before it, so checkpoints are spaced by the work between them: about 2 ms.
constexpr int steps_between_checkpoints = 8000;
constexpr int steps_that_a_lock_costs = 40;

}  // namespace

Timeline timeline_of(const Replay& recording, const ReportProgress& report) {
    Series series(recording);
    Timeline timeline{{series}, {Milliseconds::zero()}};
    for (int steps = 0; !series.over(); ++steps) {
        series.step_towards(Milliseconds::max());
        const std::vector<Event> events = series.take_events(0);
        for (const Event& event : events) {
            if (event.clear.lines > 0) timeline.clears.push_back(series.now());
            if (event.is_finesse_fault) timeline.finesse_faults.push_back(series.now());
        }
        const auto locks = std::ranges::count(events, Event::Kind::locked, &Event::kind);
        const auto other_locks = std::ranges::count(series.take_events(1), Event::Kind::locked, &Event::kind);
        if (locks > 0) timeline.stops.push_back(series.now());
        steps += steps_that_a_lock_costs * static_cast<int>(locks + other_locks);
        if (steps < steps_between_checkpoints) continue;
        steps = 0;
        timeline.checkpoints.push_back(series);
        if (report) report(std::chrono::duration<double>(series.now()) / (recording.duration + Milliseconds(1)));
    }
    timeline.stops.push_back(series.now());
    return timeline;
}

Series played_through(Series series) {
    GameLoop loop(std::move(series));
    loop.finish();
    return loop.series();
}

void GameLoop::run_for(Milliseconds passed) {
    if (!is_running()) return;
    quarters_owed_ += passed * quarter_speed_;
    const Milliseconds goal = series_.now() + quarters_owed_ / 4;
    quarters_owed_ %= 4;
    run_to(goal);
    if (series_.is_waiting()) quarters_owed_ += 4 * std::min(goal - series_.now(), most_time_owed);
}

void GameLoop::run_to(Milliseconds time) {
    while (is_running()) {
        series_.step_towards(time);
        announce_events();
        if (series_.is_waiting() || series_.now() >= time) return;
    }
}

std::optional<Milliseconds> GameLoop::time_to_next_change() {
    const std::optional<Milliseconds> change =
        is_running() && !series_.is_waiting() ? series_.next_change() : std::nullopt;
    return change ? std::optional((*change - series_.now()) * 4 / quarter_speed_) : std::nullopt;
}

void GameLoop::announce_events() {
    for (std::size_t seat = 0; seat < series_.setup().seats(); ++seat) {
        for (const Event& event : series_.take_events(seat)) {
            if (listener_) listener_(event, seat);
        }
    }
}

void GameLoop::apply(std::size_t seat, const Input& input) {
    if (is_stopped_) return;
    series_.apply(seat, input);
    announce_events();
}

void GameLoop::apply(const Edit& edit) {
    series_.apply(edit);
    announce_events();
}

void GameLoop::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    if (is_paused) series_.rest_advisers();
}

void GameLoop::change_speed(int way) {
    quarter_speed_ =
        std::clamp(way > 0 ? quarter_speed_ * 2 : quarter_speed_ / 2, slowest_quarter_speed, fastest_quarter_speed);
}

void GameLoop::mark_turn() {
    if (turns_) {
        turns_->add(series_);
    } else {
        turns_.emplace(series_);
    }
}

void GameLoop::undo() {
    if (!turns_) {
        apply(Edit{Edit::Kind::undo});
        return;
    }
    const Milliseconds played = time_played();
    series_ = turns_->undo();
    is_stopped_ = false;
    time_undone_ = played - series_.now();
    release_all_buttons(0);
}

void GameLoop::seek(Milliseconds time) {
    time = std::max(time, Milliseconds::zero());
    const Series& checkpoint = *std::prev(std::ranges::upper_bound(timeline_.checkpoints, time, {}, &Series::now));
    if (time < series_.now() || checkpoint.now() > series_.now()) series_ = checkpoint;
    while (!series_.over()) {
        series_.step_towards(time);
        for (const std::size_t seat : {0U, 1U}) series_.take_events(seat);
        if (series_.now() >= time) break;
    }
}

Milliseconds GameLoop::next_mark() const {
    const auto next_of = [this](const std::vector<Milliseconds>& marks) {
        const auto later = std::ranges::upper_bound(marks, series_.now());
        return later == marks.end() ? length() : *later;
    };
    return std::min(next_of(timeline_.clears), next_of(timeline_.finesse_faults));
}

Milliseconds GameLoop::next_stop(int way) const {
    const std::vector<Milliseconds>& stops = timeline_.stops;
    const auto later = std::ranges::upper_bound(stops, series_.now());
    const auto not_earlier = std::ranges::lower_bound(stops, series_.now());
    if (way > 0) return later == stops.end() ? stops.back() : *later;
    return not_earlier == stops.begin() ? stops.front() : *std::prev(not_earlier);
}

}  // namespace tetris
