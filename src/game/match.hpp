#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/game.hpp"
#include "game/setup.hpp"

namespace tetris {

/// Rises when the same inputs would make another game. Version 2 brought `Game::shortest_stay`, and changes of
/// handling. Version 3 brought more modes, choices, handling and edits, none of which an earlier one can name.
inline constexpr int replay_version = 3;

struct HandlingChange {
    std::size_t inputs_before = 0;
    Handling handling;

    bool operator==(const HandlingChange&) const = default;
};

struct RecordedEdit {
    std::size_t inputs_before = 0;
    Milliseconds time{};
    Edit edit;

    bool operator==(const RecordedEdit&) const = default;
};

/// A whole game, as the little that is needed to play it again.
struct Replay {
    Setup setup;
    std::vector<Input> inputs;
    Milliseconds duration{};
    std::int64_t score = 0;  ///< What playing it again must give.
    int version = replay_version;
    std::vector<HandlingChange> handling_changes;
    std::vector<RecordedEdit> edits;
    /// In Versus: the opponent's side of this round, and then both sides of each later one.
    std::vector<Replay> other_matches;

    bool operator==(const Replay&) const = default;
};

/// Presses the buttons when no person does.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    virtual ~Pilot() = default;

    /// The input that it will make next if nothing else happens first.
    virtual std::optional<Input> next_input(const Game& game) = 0;
    /// That input has been made.
    virtual void on_input_made() = 0;
};

/// The presses that bring the piece over a landing that `for_each_hard_drop` gave.
std::vector<Button> buttons_to_reach(Position position, const Piece& landing, bool hold_first);

/// A game being played and recorded, by a person, a bot or a replay.
class Match {
public:
    /// With an `order`, those pieces are dealt in place of the seed's, and the record is no replay.
    explicit Match(const Setup& setup, std::unique_ptr<Pilot> pilot = nullptr, std::span<const Tetromino> order = {});
    explicit Match(const Replay& replay);

    void advance_to(Milliseconds time);
    /// Plays on with no waiting. The rules must have an end.
    void finish();
    void apply(const Input& input);
    /// At the present time.
    void apply(const Edit& edit);
    void release_all_buttons();
    /// From the next input on.
    void change_handling(const Handling& handling);

    void watch_locks(Game::LockWatcher watcher) { game_.watch_locks(std::move(watcher)); }

    /// Empty once the match is over.
    [[nodiscard]] std::optional<Milliseconds> next_change();
    [[nodiscard]] bool over() const { return game_.ending() || stopped_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Replay& record() const { return record_; }
    std::vector<Event> take_events() { return game_.take_events(); }

private:
    std::optional<Input> pilot_input();
    /// The edit of a replay that comes before its next input, if any.
    [[nodiscard]] const RecordedEdit* due_edit() const;
    void note_progress(Milliseconds time);

    Game game_;
    Replay record_;
    std::unique_ptr<Pilot> pilot_;
    std::optional<Milliseconds> stop_at_;  ///< Where a replayed game was left.
    bool stopped_ = false;
    std::map<std::size_t, Handling> coming_handling_;  ///< By the number of inputs before it.
    std::vector<RecordedEdit> replayed_edits_;
};

}  // namespace tetris
