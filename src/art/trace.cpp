#include "art/trace.hpp"

#include <algorithm>

namespace tetris {

Trace::Trace(const Script& script) : model_(script), length_(script.picture_length()), field_(model_.field()) {
    deal();
}

void Trace::deal() {
    field_ = model_.field();
    if (finished()) return;
    if (model_.next_motion().wipes) field_ = model_.rules().empty_field();
    ArtPlayer ahead = model_;
    Motion motion = ahead.step();
    while (!motion.locks) motion = ahead.step();
    goal_ = motion.end;
    take_back();
}

void Trace::take_back() {
    missed_ = false;
    piece_ = model_.rules().spawn(goal_.type);
}

void Trace::press(Button button) {
    if (finished() || (missed_ && button != Button::hard_drop && button != Button::hold)) return;
    switch (missed_ ? Button::hold : button) {
        case Button::left: move_to(piece_.moved(-1, 0)); break;
        case Button::right: move_to(piece_.moved(1, 0)); break;
        case Button::soft_drop: move_to(piece_.moved(0, -1)); break;
        case Button::turn: move_to(piece_.turned(1)); break;
        case Button::half_turn: move_to(piece_.turned(2)); break;
        case Button::turn_back: move_to(piece_.turned(3)); break;
        case Button::hard_drop: drop(); break;
        case Button::hold: take_back(); break;
    }
}

void Trace::move_to(const Piece& piece) {
    if (contest_rotation().fits(field_.stack(), piece)) piece_ = piece;
}

void Trace::drop() {
    piece_ = contest_rotation().dropped(field_.stack(), piece_);
    missed_ = !std::ranges::is_permutation(contest_rotation().cells(piece_), contest_rotation().cells(goal_));
    last_cleared_ = 0;
    if (missed_) {
        ++misses_;
        return;
    }
    for (const int before = placed(); placed() == before;) last_cleared_ = model_.step().clear.rows;
    deal();
}

}  // namespace tetris
