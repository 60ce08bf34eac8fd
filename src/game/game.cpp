#include "game/game.hpp"

#include <algorithm>

namespace tetris {

Game::Game(const Rules& rules, const Handling& handling, std::uint64_t seed)
    : Game(Position(rules, starting_field(rules, seed), Dealer(rules, seed), seed), handling) {}

Game::Game(Position position, const Handling& handling)
    : position_(std::move(position)), buttons_(handling, position_.rules().side_step) {
    after_new_piece(0);
}

void Game::advance_to(Milliseconds time) {
    for (auto due = next_timer(); due && *due < time; due = next_timer()) {
        now_ = *due;
        run_timer();
        repeat_at_once();
    }
    if (!ending()) now_ = std::max<Microseconds>(now_, time);
}

void Game::apply(const Input& input) {
    advance_to(input.time);
    // A second press with no release between is the keyboard's own repeat.
    if (ending() || steps_ || is_down(input.button) == input.pressed) return;
    if (input.pressed) {
        buttons_.press(input.button, now_);
        stats_.count_press(input.button);
        if (input.charged) buttons_.charge(now_);
        act(input.button);
    } else {
        buttons_.release(input.button, now_);
    }
    repeat_at_once();
}

void Game::apply(const Edit& edit) {
    using enum Edit::Kind;
    if (edit.kind == attack) position_.receive(edit.rows);
    if (edit.kind == attack || ending()) return;
    if (edit.kind == step) return take_step(edit.move);
    if (edit.kind == resign) {
        position_.resign();
        return report(Event::Kind::ended);
    }
    if (!history_) return;
    if (edit.kind == gravity_on || edit.kind == gravity_off) {
        has_gravity_ = edit.kind == gravity_on;
        after_fall(true);
        return;
    }
    if (edit.arrangement) {
        position_.arrange(*edit.arrangement);
        history_->add(position_);
    } else {
        position_ = edit.kind == undo ? history_->undo() : history_->redo();
    }
    after_new_piece(tally().top_outs);
}

std::optional<Milliseconds> Game::next_change() const {
    const std::optional<Microseconds> due = next_timer();
    if (!due) return std::nullopt;
    return std::chrono::floor<Milliseconds>(*due) + Milliseconds(1);
}

std::optional<Microseconds> Game::next_timer() const {
    if (ending() || steps_) return std::nullopt;
    const auto piece = earliest(next_fall_, lock_delay_.due());
    return earliest<Microseconds>(earliest(buttons_.next_repeat(), piece), rules().limits.time);
}

void Game::run_timer() {
    if (lock_delay_.due() == now_) {
        end_lock_delay();
    } else if (buttons_.next_repeat() == now_) {
        act(buttons_.repeat(now_));
    } else if (next_fall_ == now_) {
        pull_down();
    } else {
        time_is_up_ = true;
        stats_.note_splits(position_, elapsed());
        report(Event::Kind::ended);
    }
}

void Game::repeat_at_once() {
    buttons_.repeat_at_once([this](Button button) { return !ending() && act(button); });
}

bool Game::act(Button button) {
    using enum Event::Kind;
    switch (button) {
        case Button::left: return after_move(position_.shift(-1), shifted);
        case Button::right: return after_move(position_.shift(1), shifted);
        case Button::turn: return after_move(position_.turn(Turn::clockwise), turned);
        case Button::turn_back: return after_move(position_.turn(Turn::counter_clockwise), turned);
        case Button::half_turn: return after_move(position_.turn(Turn::half), turned);
        case Button::soft_drop: return after_fall(position_.soft_drop());
        case Button::hard_drop: return hard_drop();
        case Button::hold: return hold();
    }
    return false;
}

bool Game::hard_drop() {
    if (now_ < hard_drop_allowed_) return false;
    const int rows = position_.hard_drop();
    report(Event::Kind::hard_dropped, rows);
    lock();
    return true;
}

bool Game::hold() {
    if (!position_.can_hold()) return false;
    report(Event::Kind::held);
    const int top_outs = tally().top_outs;
    position_.hold();
    after_new_piece(top_outs);
    turn_early();
    return true;
}

void Game::take_step(const ControllerMove& move) {
    if (steps_) steps_->play(position_, move, elapsed(), events_, lock_watcher_);
}

void Game::pull_down() {
    if (after_fall(position_.fall())) return;
    next_fall_ = now_ + rules().gravity(tally().level);
    if (++failed_falls_ == rules().failed_falls_to_lock) lock_by_itself();
}

void Game::lock() {
    if (lock_watcher_) lock_watcher_(position_);
    const Tally before = tally();
    Event locked{.kind = Event::Kind::locked, .piece = piece(), .is_finesse_fault = stats_.judge_finesse(position_)};
    locked.cleared = rows_cleared_by(field(), rules().rotation->cells(piece()), {piece().type});
    // A split by the clock is owed the score from before this piece, and one by lines the score with it.
    stats_.note_splits(position_, elapsed());
    locked.clear = position_.lock();
    stats_.count_clear(locked.clear);
    stats_.note_splits(position_, elapsed());
    events_.push_back(std::move(locked));
    const Garbage::Exchange exchange = position_.last_exchange();
    if (exchange.sent > 0) report(Event::Kind::sent, exchange.sent);
    if (exchange.risen > 0) report(Event::Kind::garbage_rose, exchange.risen);
    if (tally().level > before.level) report(Event::Kind::level_up);
    after_new_piece(before.top_outs);
    if (history_) history_->add(position_);
    buttons_.pause_side(now_);
    const bool held = !ending() && buttons_.holds_early() && hold();
    if (!held) turn_early();
}

void Game::turn_early() {
    if (const std::optional<Button> turn = buttons_.early_turn(); turn && !ending()) act(*turn);
}

void Game::lock_by_itself() {
    hard_drop_allowed_ = now_ + hard_drop_guard;
    lock();
}

void Game::end_lock_delay() {
    if (now_ == appeared_) {
        if (instant_locks_left_ == 0) {
            lock_delay_.put_off_until(now_ + shortest_stay);
            return;
        }
        --instant_locks_left_;
    }
    lock_by_itself();
}

bool Game::after_move(bool moved, Event::Kind kind) {
    if (!moved) return false;
    restart_timers();
    report(kind);
    return true;
}

bool Game::after_fall(bool fell) {
    if (!fell) return false;
    next_fall_.reset();
    failed_falls_ = 0;
    restart_timers();
    return true;
}

void Game::after_new_piece(int top_outs_before) {
    if (rules().top_out == TopOut::wipe && tally().top_outs > top_outs_before) report(Event::Kind::wiped);
    if (ending()) {
        report(Event::Kind::ended);
        return;
    }
    lock_delay_ = {};
    appeared_ = now_;
    stats_.steering_presses = 0;
    after_fall(true);
}

void Game::restart_timers() {
    if (!has_gravity_) {
        lock_delay_ = {};
        next_fall_.reset();
        return;
    }
    if (!rules().failed_falls_to_lock) {
        const int lowest_row = std::ranges::min(rules().rotation->cells(piece()), {}, &Point::y).y;
        lock_delay_.on_move(rules(), now_, lowest_row, position_.is_resting());
    }
    if (lock_delay_.due()) {
        next_fall_.reset();
    } else if (!next_fall_) {
        next_fall_ = now_ + rules().gravity(tally().level);
    }
}

}  // namespace tetris
