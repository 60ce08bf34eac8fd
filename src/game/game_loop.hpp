#pragma once

#include <functional>

#include "core/jobs.hpp"
#include "game/series.hpp"

namespace tetris {

/// What makes a recording quick to move about in.
struct Timeline {
    std::vector<Series> checkpoints;  ///< In order. The first is the start.
    std::vector<Milliseconds> stops;  ///< The start, each of the first seat's locks, and the end.
    // Those of its locks that are worth a look.
    std::vector<Milliseconds> clears;
    std::vector<Milliseconds> finesse_faults;
};

/// Plays the recording once through, which for a long one is work for a job.
Timeline timeline_of(const Replay& recording, const ReportProgress& report = {});

/// Runs every kind of game, whoever sits at it: its clock, pause and speed, its events, undo and seeking. It knows
/// nothing of windows, and never reads a real clock; its owner says how much time has passed.
class GameLoop {
public:
    explicit GameLoop(Series series) : series_(std::move(series)) {}
    /// Plays a recording, with the timeline that seeking needs.
    explicit GameLoop(Timeline timeline) : series_(timeline.checkpoints.front()), timeline_(std::move(timeline)) {}

    /// Hears of each event as it happens, with its seat. It may pause, stop or edit the game.
    using Listener = std::function<void(const Event&, std::size_t seat)>;
    void listen(Listener listener) { listener_ = std::move(listener); }

    /// Lets real time pass, at the present speed. While an adviser's answer is overdue, the game stands still.
    void run_for(Milliseconds passed);
    /// Plays on to a time on the game's own clock, whatever the speed.
    void run_to(Milliseconds time);
    /// Plays on at once to whatever happens next.
    void skip_to_next_change() { run_to(series_.next_change().value_or(series_.now())); }
    /// Plays on with no waiting. The rules must have an end, and any adviser must answer at once.
    void finish() { run_to(Milliseconds::max()); }
    /// How long its owner may sleep, in real time. Empty if only an input or an adviser's answer will change anything.
    [[nodiscard]] std::optional<Milliseconds> time_to_next_change();

    // Each of these acts at the present time.
    void apply(std::size_t seat, const Input& input);
    void apply(const Edit& edit);
    void release_all_buttons(std::size_t seat) { series_.match(seat).release_all_buttons(); }
    void change_handling(std::size_t seat, const Handling& handling) { series_.match(seat).change_handling(handling); }

    void set_paused(bool is_paused);
    /// Ends the game where it stands, for a goal that its rules do not know of.
    void stop() { is_stopped_ = true; }
    /// Doubles the speed for 1 and halves it for -1, within a quarter and sixteen times the true speed.
    void change_speed(int way);

    /// Call as each piece appears, so that `undo` can come back here.
    void mark_turn();
    /// Takes back the last piece. If turns are marked it goes back to one, even from a stop, and the record forgets
    /// what followed. Otherwise it is an edit, which the replay will show.
    void undo();

    // These need a timeline. The events on the way are not heard.
    void seek(Milliseconds time);
    /// The time of the next stop for 1, or of the one before for -1.
    [[nodiscard]] Milliseconds next_stop(int way) const;
    /// The time of the next clear or finesse fault, or else the end.
    [[nodiscard]] Milliseconds next_mark() const;
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] bool can_seek() const { return !timeline_.stops.empty(); }
    [[nodiscard]] Milliseconds length() const { return timeline_.stops.back(); }

    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool is_over() const { return is_stopped_ || series_.over(); }
    [[nodiscard]] bool is_running() const { return !is_paused_ && !is_over(); }
    [[nodiscard]] double speed() const { return quarter_speed_ / 4.0; }
    /// The game's time, and with it what was undone.
    [[nodiscard]] Milliseconds time_played() const { return series_.now() + time_undone_; }

    [[nodiscard]] const Series& series() const { return series_; }
    [[nodiscard]] const Match& match(std::size_t seat = 0) const { return series_.match(seat); }
    [[nodiscard]] const Game& game(std::size_t seat = 0) const { return series_.match(seat).game(); }

private:
    void announce_events();

    Series series_;
    Listener listener_;
    bool is_paused_ = false;
    bool is_stopped_ = false;
    int quarter_speed_ = 4;         ///< In quarters, so that time stays in whole numbers.
    Milliseconds quarters_owed_{};  ///< Time that has passed but has not been played yet, times four.
    Milliseconds time_undone_{};
    std::optional<History<Series>> turns_;
    Timeline timeline_;
};

/// The game, played to its end with no waiting.
Series played_through(Series series);

}  // namespace tetris
