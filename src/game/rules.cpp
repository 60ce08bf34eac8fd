#include "tetris/game/rules.hpp"

#include <algorithm>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

using namespace std::chrono_literals;

/// The Tetris Guideline's time for one row: (0.8 - 0.007 * steps) ^ steps seconds, `steps` being the level less one.
/// Level 20 crosses the field within a frame, so nothing is gained past it.
constexpr auto gravity_by_level = [] {
    std::array<Microseconds, 20> table{};
    for (std::size_t steps = 0; steps < table.size(); ++steps) {
        // A loop in place of std::pow, whose last digit varies between platforms.
        double microseconds = 1e6;
        for (std::size_t i = 0; i < steps; ++i) microseconds *= 0.8 - 0.007 * static_cast<double>(steps);
        table[steps] = Microseconds(static_cast<int>(microseconds));
    }
    return table;
}();

constexpr Microseconds frames(int count) { return Microseconds(1s) * count / 60; }

}  // namespace

Piece Rules::spawn(Tetromino type) const {
    return {type, 0, hidden_rows > 0 ? Point{(width - 1) / 2, visible_rows} : Point{width / 2, visible_rows - 2}};
}

Microseconds Rules::gravity(int level) const {
    const int steps = std::min(level, static_cast<int>(gravity_by_level.size())) - 1;
    if (!drop_interval) return gravity_by_level[steps];
    Microseconds interval = *drop_interval;
    for (int i = 0; i < steps; ++i) interval -= interval * speed_up_percent / 100;
    return interval;
}

Rules modern_rules() {
    Rules rules;
    rules.score = {.plain = {0, 100, 300, 500, 800},
                   .mini_spin = {100, 200, 400, 1600},
                   .full_spin = {400, 800, 1200, 1600},
                   .perfect_clear = {0, 800, 1200, 1800, 2000},
                   .back_to_back_perfect_four = 3200,
                   .combo = 50,
                   .soft_drop_row = 1,
                   .hard_drop_row = 2,
                   .spins_and_chains = true};
    return rules;
}

Rules classic_rules() {
    Rules rules;
    rules.rotation = &classic_rotation();
    rules.turns_back = false;
    rules.hold = false;
    rules.dealing = Dealing::uniform;
    rules.preview = 1;
    rules.drop_interval = frames(10);
    rules.side_step = frames(7);
    rules.failed_falls_to_lock = 5;
    rules.score = {.plain = {0, 40, 100, 300, 1200}, .soft_drop_row = 1, .hard_drop_row = 1};
    rules.top_out = TopOut::cell_above_field;
    return rules;
}

Rules contest_rules(int level) {
    if (level < 0 || level > max_contest_level) throw Error(tr("there is no contest level {0}", level));
    constexpr std::array bonus_by_level{0, 500, 500, 4000, 4000};
    const int bonus = bonus_by_level[level];

    Rules rules;
    rules.visible_rows = 22;
    rules.hidden_rows = 0;
    if (level >= 3) {
        rules.obstacle_rows = 10;
        rules.obstacle_percent = 40;
    }
    rules.rotation = &contest_rotation();
    rules.dealing = level <= 1 ? Dealing::cycle : Dealing::uniform;
    rules.lines_per_level = 0;
    rules.drop_interval = level == 4 ? 1ms : 1000ms;
    rules.failed_falls_to_lock = 1;
    rules.score = {.plain = {0, 100, 300, 700, 1300},
                   .perfect_clear = {0, bonus, bonus, bonus, bonus},
                   .hard_drop_row = 1,
                   .wipe = -500};
    rules.top_out = TopOut::wipe;
    if (level >= 1) rules.limits.time = 180s;
    if (level >= 1 && level <= 3) rules.limits.pieces = 180;
    return rules;
}

}  // namespace tetris
