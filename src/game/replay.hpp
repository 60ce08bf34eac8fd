#pragma once

#include <cstdint>
#include <vector>

#include "game/edit.hpp"
#include "game/input.hpp"
#include "game/setup.hpp"

namespace tetris {

/// Rises when the same inputs would make another game. Version 2 brought `Game::shortest_stay`, and changes of
/// handling. Version 3 brought more modes, choices, handling and edits, none of which an earlier one can name.
inline constexpr int replay_version = 3;
/// It brought a controller's steps, resigning, and other lengths of Versus. Only a game with one of those says so, so
/// older releases play the rest.
inline constexpr int newest_replay_version = 4;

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

/// How a position is kept: as a replay that does nothing but set it up.
inline Replay replay_that_arranges(const Setup& setup, const Arrangement& board) {
    return {.setup = setup, .edits = {{.edit = {Edit::Kind::arrange, board}}}};
}

}  // namespace tetris
