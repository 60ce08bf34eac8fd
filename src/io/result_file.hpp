#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "art/playback.hpp"
#include "game/adviser.hpp"
#include "game/controller_steps.hpp"

namespace tetris {

class Series;

struct ResultField {
    Grid<std::optional<Block>> blocks;
    Palette palette;
};

struct ResultStats {
    int attack = 0;
    int keys = 0;
    int finesse_faults = 0;
};

struct VersusResult {
    int opponent = 0;
    int wins = 0;
    int losses = 0;
    bool is_decided = false;
};

/// How a run of any mode stands.
struct Result {
    Rules rules;
    Tally tally;
    Milliseconds elapsed{};
    std::uint64_t seed = 0;
    std::vector<ResultField> fields;   ///< More than one only for a mural.
    std::optional<ResultStats> stats;  ///< Art has none.
    std::optional<VersusResult> versus;
    std::optional<Ending> ending;
    std::optional<StepCounts> steps;               ///< Of a controller's game.
    std::array<std::optional<BotReport>, 2> bots;  ///< Of the outside bot at each seat.
};

/// The first seat's last field, and its counts over all rounds.
Result result_of(const Series& series, std::size_t seat = 0);
Result result_of(const Playback& playback);

/// The result file of seigot/tetris, with the field added.
std::string format_result(const Result& result, const std::string& mode, const std::string& user_name);

/// What a controller is told before a step, as one line of JSON. config/python/run_controller.py makes a GameStatus of
/// it, whose counts are those of the result file.
std::string format_controller_status(const Game& game, std::uint64_t seed, Milliseconds elapsed);

}  // namespace tetris
