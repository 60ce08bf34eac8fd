#include "art/trace.hpp"

#include <algorithm>

namespace tetris {
namespace {

/// Where the person starts on the model's next piece. Once the model is done there is only the field to show.
Position position_before(const ArtPlayer& model, bool finished) {
    Rules rules = model.rules();
    // The model has its own wipes, so the field is never to be wiped here.
    rules.top_out = TopOut::piece_above_field;
    const bool wipes = !finished && model.next_motion().wipes;
    return {rules, wipes ? rules.empty_field() : model.field(), Dealer({finished ? Tetromino::I : model.entry().type})};
}

}  // namespace

Trace::Trace(const Script& script, const Handling& handling)
    : model_(script),
      length_(script.picture_length()),
      position_(position_before(model_, finished())),
      buttons_(handling) {
    deal();
}

void Trace::deal() {
    take_back();
    if (finished()) return;
    ArtPlayer ahead = model_;
    Motion motion = ahead.step();
    while (!motion.locks) motion = ahead.step();
    goal_ = motion.end;
}

void Trace::take_back() {
    missed_ = false;
    position_ = position_before(model_, finished());
}

void Trace::advance_to(Milliseconds time) {
    for (auto due = buttons_.next_repeat(); due && *due < time; due = buttons_.next_repeat()) {
        act(buttons_.repeat(*due));
        repeat_at_once();
    }
}

void Trace::apply(const Input& input) {
    advance_to(input.time);
    if (input.pressed) {
        buttons_.press(input.button, input.time);
        act(input.button);
    } else {
        buttons_.release(input.button, input.time);
    }
    repeat_at_once();
}

void Trace::repeat_at_once() {
    buttons_.repeat_at_once([this](Button button) { return act(button); });
}

bool Trace::act(Button button) {
    if (finished() || (missed_ && button != Button::hard_drop && button != Button::hold)) return false;
    switch (missed_ ? Button::hold : button) {
        case Button::left: return position_.shift(-1);
        case Button::right: return position_.shift(1);
        case Button::soft_drop: return position_.fall();
        case Button::turn: return position_.turn(Turn::clockwise);
        case Button::half_turn: return position_.turn(Turn::half);
        case Button::turn_back: return position_.turn(Turn::counter_clockwise);
        case Button::hard_drop: drop(); break;
        case Button::hold: take_back(); break;
    }
    return true;
}

void Trace::drop() {
    position_.hard_drop();
    missed_ = !std::ranges::is_permutation(contest_rotation().cells(piece()), contest_rotation().cells(goal_));
    last_cleared_ = {};
    if (missed_) {
        ++misses_;
        return;
    }
    last_cleared_ = rows_cleared_by(field(), contest_rotation().cells(goal_), model_.entry().block());
    model_.play_to(placed() + 1);
    deal();
}

}  // namespace tetris
