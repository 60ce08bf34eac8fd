#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "art/playback.hpp"
#include "game/match.hpp"

namespace tetris {

struct ResultField {
    Playfield field;
    Palette palette;
};

struct ResultStats {
    int attack = 0;
    int keys = 0;
    int finesse_faults = 0;
};

/// How a run of any mode stands.
struct Result {
    Rules rules;
    Tally tally;
    Milliseconds elapsed{};
    std::uint64_t seed = 0;
    std::vector<ResultField> fields;   ///< More than one only for a mural.
    std::optional<ResultStats> stats;  ///< Art has none.
};

Result result_of(const Match& match);
Result result_of(const Playback& playback);

/// The result file of seigot/tetris, with the field added.
std::string format_result(const Result& result, const std::string& mode, const std::string& user_name);

}  // namespace tetris
