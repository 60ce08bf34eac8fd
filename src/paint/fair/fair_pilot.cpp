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
    const Move move{planned_.type, static_cast<std::uint8_t>(planned_.direction),
                    static_cast<std::uint8_t>(planned_.x)};
    field_.lock(*landing_of(field_.stack(), move), planned_.block());
    script_.entries.push_back(planned_);
    has_stopped_ = painter_.is_finished(field_);
}

void FairPilot::note_pieces(const Position& position) {
    std::vector<Tetromino>& deal = script_.deal;
    if (deal.empty()) deal.push_back(position.piece().type);
    const std::size_t dealt = script_.entries.size() + (position.held() ? 2 : 1);
    for (std::size_t i = deal.size() - dealt; i < position.preview().size(); ++i) deal.push_back(position.preview()[i]);
}

PieceSet FairPilot::left_in_bag() const {
    const std::vector<Tetromino>& deal = script_.deal;
    PieceSet left = any_piece;
    for (std::size_t i = deal.size() - deal.size() % all_tetrominoes.size(); i < deal.size(); ++i)
        left ^= only(deal[i]);
    return left;
}

void FairPilot::tap(Milliseconds time, Button button) {
    inputs_.push_back({time, button, true});
    inputs_.push_back({time, button, false});
}

void FairPilot::plan(const Game& game) {
    Position position = game.position().as_seen();
    note_pieces(position);
    // From then on there are always two pieces to choose from.
    if (!position.held() && position.can_hold()) {
        tap(game.elapsed() + step, Button::hold);
        return;
    }
    const std::optional<Drop> drop = painter_.advise({position, field_, left_in_bag()});
    has_stopped_ = !drop;
    if (!drop) return;
    planned_ = painter_.entry_for(drop->move);

    const std::vector<Button> buttons = buttons_to_reach(position, drop->landed, drop->holds_first);
    // Spread out for the eye, but all before gravity moves the piece.
    for (int i = 0; i < std::ssize(buttons); ++i) {
        tap(game.elapsed() + step * (i + 1) / (std::ssize(buttons) + 1), buttons[i]);
    }
    tap(game.elapsed() + step, Button::hard_drop);
}

}  // namespace tetris::paint
