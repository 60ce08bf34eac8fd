#include "game/game.hpp"

#include <algorithm>

#include "game/earliest.hpp"
#include "game/placements.hpp"

namespace tetris {
namespace {

Playfield starting_field(const Rules& rules, std::uint64_t seed) {
    Playfield field = rules.empty_field();
    // A stream of its own, so that obstacles do not change the order of the pieces.
    Random random(~seed);
    for (int y = 0; y < rules.obstacle_rows; ++y) {
        int filled = 0;
        for (int x = 0; x < rules.width && filled < rules.width - 1; ++x) {
            if (!random.percent(rules.obstacle_percent)) continue;
            field.fill({x, y}, {.type = random.tetromino()});
            ++filled;
        }
    }
    return field;
}

int lowest_row(const Cells& cells) { return std::ranges::min(cells, {}, &Point::y).y; }

}  // namespace

Game::Game(const Rules& rules, const Handling& handling, std::uint64_t seed)
    : Game(rules, handling, seed, starting_field(rules, seed)) {}

Game::Game(const Rules& rules, const Handling& handling, std::uint64_t seed, Playfield start)
    : rules_(rules),
      start_(std::move(start)),
      field_(start_),
      dealer_(rules, seed),
      shift_repeat_(rules.side_step.value_or(Milliseconds(handling.repeat_delay_ms)),
                    rules.side_step.value_or(Milliseconds(handling.repeat_rate_ms))),
      drop_repeat_(Milliseconds(handling.soft_drop_ms), Milliseconds(handling.soft_drop_ms)) {
    spawn(dealer_.deal(rules_, field_.stack()));
}

void Game::advance_to(Milliseconds time) {
    for (auto due = next_timer(); due && *due < time; due = next_timer()) {
        now_ = *due;
        run_timer();
        run_continuous_keys();
    }
    if (!ending_) now_ = std::max<Microseconds>(now_, time);
}

void Game::apply(const Input& input) {
    advance_to(input.time);
    // A second press with no release between is the keyboard's own repeat.
    if (ending_ || is_down(input.button) == input.pressed) return;
    down_[static_cast<std::size_t>(input.button)] = input.pressed;
    if (input.pressed) {
        press(input.button);
    } else {
        release(input.button);
    }
    run_continuous_keys();
}

std::optional<Milliseconds> Game::next_change() const {
    const std::optional<Microseconds> due = next_timer();
    if (!due) return std::nullopt;
    return std::chrono::floor<Milliseconds>(*due) + Milliseconds(1);
}

std::optional<Microseconds> Game::next_timer() const {
    if (ending_) return std::nullopt;
    const auto keys = earliest(shift_repeat_.due(), drop_repeat_.due());
    const auto piece = earliest(next_fall_, lock_delay_.due());
    return earliest<Microseconds>(earliest(keys, piece), rules_.limits.time);
}

void Game::run_timer() {
    if (lock_delay_.due() == now_) {
        lock_by_itself();
    } else if (shift_repeat_.due() == now_) {
        shift_repeat_.repeat(now_);
        shift();
    } else if (drop_repeat_.due() == now_) {
        drop_repeat_.repeat(now_);
        soft_drop();
    } else if (next_fall_ == now_) {
        pull_down();
    } else {
        end(Ending::time);
    }
}

void Game::run_continuous_keys() {
    bool moved = true;
    while (moved && !ending_) {
        moved = (shift_repeat_.continuous() && shift()) || (drop_repeat_.continuous() && soft_drop());
    }
}

void Game::press(Button button) {
    switch (button) {
        case Button::left:
        case Button::right:
            shift_direction_ = button == Button::left ? -1 : 1;
            shift_repeat_.start(now_);
            shift();
            break;
        case Button::soft_drop:
            drop_repeat_.start(now_);
            soft_drop();
            break;
        case Button::hard_drop: hard_drop(); break;
        case Button::turn: turn(Turn::clockwise); break;
        case Button::turn_back: turn(Turn::counter_clockwise); break;
        case Button::half_turn: turn(Turn::half); break;
        case Button::hold: hold(); break;
    }
}

void Game::release(Button button) {
    if (button == Button::soft_drop) drop_repeat_.stop();
    if (button != (shift_direction_ < 0 ? Button::left : Button::right)) return;
    if (is_down(Button::left) || is_down(Button::right)) {
        // The other side is still held, and takes over again.
        shift_direction_ = -shift_direction_;
        shift_repeat_.start(now_);
    } else {
        shift_repeat_.stop();
    }
}

bool Game::shift() {
    const Piece moved = piece_.moved(shift_direction_, 0);
    if (!fits(moved)) return false;
    move_to(moved, Spin::none);
    report(Event::Kind::shifted);
    return true;
}

bool Game::soft_drop() {
    if (!fall()) return false;
    tally_.score += rules_.score.soft_drop_row;
    return true;
}

bool Game::fall() {
    if (resting()) return false;
    next_fall_.reset();
    failed_falls_ = 0;
    move_to(piece_.moved(0, -1), Spin::none);
    return true;
}

void Game::pull_down() {
    if (fall()) return;
    next_fall_ = now_ + rules_.gravity(tally_.level);
    if (++failed_falls_ == rules_.failed_falls_to_lock) lock_by_itself();
}

void Game::turn(Turn turn) {
    if (turn != Turn::clockwise && !rules_.turns_back) return;
    const std::optional<Turned> turned = rules_.rotation->turn(field_.stack(), piece_, turn);
    if (!turned) return;
    move_to(turned->piece, spin_after(field_.stack(), *turned));
    report(Event::Kind::turned);
}

void Game::hard_drop() {
    if (now_ < hard_drop_allowed_) return;
    const Piece landed = ghost();
    const int rows = piece_.pivot.y - landed.pivot.y;
    if (rows > 0) move_to(landed, Spin::none);
    tally_.score += std::int64_t{rows} * rules_.score.hard_drop_row;
    events_.push_back({.kind = Event::Kind::hard_dropped, .piece = piece_, .rows_dropped = rows});
    lock();
}

void Game::hold() {
    if (!can_hold()) return;
    report(Event::Kind::held);
    const std::optional<Tetromino> swapped = std::exchange(held_, piece_.type);
    hold_used_ = true;
    spawn(swapped ? *swapped : dealer_.deal(rules_, field_.stack()));
}

void Game::move_to(const Piece& piece, Spin spin) {
    piece_ = piece;
    spin_ = spin;
    if (!rules_.failed_falls_to_lock) {
        lock_delay_.on_move(rules_, now_, lowest_row(rules_.rotation->cells(piece_)), resting());
    }
    if (lock_delay_.due()) {
        next_fall_.reset();
    } else if (!next_fall_) {
        next_fall_ = now_ + rules_.gravity(tally_.level);
    }
}

void Game::spawn(Tetromino type) {
    if (!fits(rules_.spawn(type))) top_out();
    if (ending_) return;
    lock_delay_ = {};
    next_fall_.reset();
    failed_falls_ = 0;
    move_to(entering(rules_, field_.stack(), type), Spin::none);
}

void Game::lock() {
    const Cells cells = rules_.rotation->cells(piece_);
    const auto above = std::ranges::count_if(cells, [&](Point cell) { return cell.y >= rules_.visible_rows; });
    const int level = tally_.level;
    const RowSet cleared = field_.lock(cells, {.type = piece_.type});
    const Clear clear = tally_.count_lock(rules_, cleared, spin_, field_.stack());
    events_.push_back({.kind = Event::Kind::locked, .piece = piece_, .clear = clear});
    if (tally_.level > level) report(Event::Kind::level_up);

    const Limits& limits = rules_.limits;
    if (limits.lines && tally_.lines >= *limits.lines) {
        end(Ending::lines);
    } else if (above >= (rules_.top_out == TopOut::cell_above_field ? 1 : 4)) {
        top_out();
    }
    if (!ending_ && tally_.pieces == limits.pieces) end(Ending::pieces);
    if (ending_) return;
    hold_used_ = false;
    spawn(dealer_.deal(rules_, field_.stack()));
}

void Game::lock_by_itself() {
    hard_drop_allowed_ = now_ + hard_drop_guard;
    lock();
}

void Game::top_out() {
    tally_.count_top_out(rules_);
    if (rules_.top_out == TopOut::wipe) {
        field_ = start_;
        report(Event::Kind::wiped);
    } else {
        end(Ending::top_out);
    }
}

void Game::end(Ending ending) {
    ending_ = ending;
    report(Event::Kind::ended);
}

}  // namespace tetris
