#include "paint/fair/fair_pilot.hpp"

namespace tetris::paint {

std::optional<Input> FairPilot::next_input(const Game& game) {
    if (inputs_.empty() && !has_stopped_) plan(game);
    return inputs_.empty() ? std::nullopt : std::optional(inputs_.front());
}

void FairPilot::on_input_made() {
    const Input made = inputs_.front();
    inputs_.pop_front();
    if (made.button != Button::hard_drop || !made.pressed) return;
    field_.lock(landing_, planned_.block());
    script_.entries.push_back(planned_);
    patience_.note_piece(field_.stack(), painter_.finished_rows(field_));
    has_stopped_ = painter_.is_finished(field_);
}

void FairPilot::note_pieces(const Position& position) {
    std::vector<Tetromino>& deal = script_.deal;
    if (deal.empty()) deal.push_back(position.piece().type);
    const std::size_t dealt = script_.entries.size() + (position.held() ? 2 : 1);
    for (std::size_t i = deal.size() - dealt; i < position.preview().size(); ++i) deal.push_back(position.preview()[i]);
}

void FairPilot::tap(Milliseconds time, Button button) {
    inputs_.push_back({time, button, true});
    inputs_.push_back({time, button, false});
}

void FairPilot::plan(const Game& game) {
    const Position position = game.position().as_seen();
    note_pieces(position);
    // From then on there are always two pieces to choose from.
    if (!position.held() && position.can_hold()) {
        tap(game.elapsed() + step, Button::hold);
        return;
    }
    const std::optional<Advice> advice =
        painter_.advise({position, field_, left_in_bag_after(script_.deal), patience_}, plans_);
    has_stopped_ = !advice;
    if (!advice) return;
    const Drop& drop = advice->drop;
    planned_ = painter_.entry_for(drop.move);
    landing_ = drop.cells;
    plans_ = advice->plans;

    std::vector<Button> buttons = drop.steering;
    if (drop.holds_first) buttons.insert(buttons.begin(), Button::hold);
    // Spread out for the eye, but all before gravity moves the piece.
    for (int i = 0; i < std::ssize(buttons); ++i) {
        tap(game.elapsed() + step * (i + 1) / (std::ssize(buttons) + 1), buttons[i]);
    }
    tap(game.elapsed() + step, Button::hard_drop);
}

}  // namespace tetris::paint
