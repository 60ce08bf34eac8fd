#include "game/stats.hpp"

#include <algorithm>

#include "game/finesse.hpp"

namespace tetris {
namespace {

/// The length of a stage that divides the whole game evenly into a few. The last stage ends with the game.
int split_length(std::optional<std::int64_t> whole) {
    for (const int stages : {4, 5, 3}) {
        if (whole && *whole % stages == 0) return static_cast<int>(*whole / stages);
    }
    constexpr int usual_length = 50;  // For a game with no end, or an awkward one.
    return usual_length;
}

}  // namespace

void Stats::count_press(Button button) {
    ++keys;
    if (button != Button::soft_drop && button != Button::hard_drop && button != Button::hold) ++steering_presses;
}

bool Stats::judge_finesse(const Position& position) {
    const bool is_fault = is_finesse_fault(position.rules(), position.field().stack(), position.piece(),
                                           position.spin(), steering_presses);
    if (is_fault) ++finesse_faults;
    return is_fault;
}

void Stats::count_clear(const Clear& clear) {
    if (clear.lines > 0) back_to_back = clear.back_to_back ? back_to_back + 1 : 0;
    best_back_to_back = std::max(best_back_to_back, back_to_back);
}

void Stats::note_splits(const Position& position, Milliseconds time) {
    const std::optional<std::chrono::seconds> limit = position.rules().limits.time;
    const int length = limit ? split_length(limit->count()) : split_length(position.goal());
    const std::int64_t reached = limit ? std::chrono::floor<std::chrono::seconds>(time).count() : position.progress();
    while (length > 0 && reached >= (std::ssize(splits) + 1) * length) {
        splits.push_back({static_cast<int>(splits.size() + 1) * length, time, position.tally().score});
    }
}

}  // namespace tetris
