#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "game/setup.hpp"

namespace tetris {

/// What was last chosen on the Play page.
struct PlayChoices {
    Setup game;                 ///< Its goal is in `goals`.
    std::map<Mode, int> goals;  ///< Those that are not the usual ones.

    /// A game of this mode, with those of the choices that apply to it.
    [[nodiscard]] Setup game_of(Mode mode) const;
    /// Takes over those of a game that was asked for in another way.
    void adopt(const Setup& asked);

    bool operator==(const PlayChoices&) const = default;
};

/// The matches against one opponent of the ladder.
struct LadderRecord {
    int wins = 0;
    int losses = 0;

    bool operator==(const LadderRecord&) const = default;
};

/// Where a player has got to.
struct Progress {
    PlayChoices choices;
    std::array<LadderRecord, ladder.size()> ladder_records{};

    /// Keeps the further of each, so that taking in the same twice changes nothing. The choices stay as they are.
    void take_in(const Progress& other);

    bool operator==(const Progress&) const = default;
};

}  // namespace tetris
