#include "paint/fair/fair_adviser.hpp"

namespace tetris::paint {
namespace {

/// The same blocks on an art field. Any that lie above its rows are left out.
Playfield on_art_field(const Playfield& field) {
    Playfield art_field(art_field_width, art_field_rows);
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (block && at.y < art_field_rows) art_field.fill(at, *block);
    });
    return art_field;
}

bool are_of_one_piece(const std::optional<Block>& first, const std::optional<Block>& second) {
    return first && second ? first->type == second->type : first == second;
}

}  // namespace

FairAdviser::FairAdviser(SharedPainter painter, JobRunner& runner)
    : painter_(std::move(painter)), memory_{.script = {.palette = painter_->palette()}}, thinking_(runner) {}

void FairAdviser::catch_up(const Position& position) {
    if (std::exchange(memory_.pieces, position.tally().pieces) == position.tally().pieces) return;
    Playfield field = on_art_field(position.field());
    memory_.plans.clear();
    if (advice_) {
        Playfield advised = memory_.field;
        const Entry entry = painter_->entry_for(advice_->drop.move);
        advised.lock(advice_->drop.cells, entry.block());
        if (std::ranges::equal(advised.blocks(), field.blocks(), are_of_one_piece)) {
            // The game knows nothing of a piece's own colour, so this field is the better one.
            field = std::move(advised);
            memory_.script.entries.push_back(entry);
            memory_.plans = advice_->plans;
        }
    }
    advice_.reset();
    memory_.field = std::move(field);
    memory_.progress.note_piece(memory_.field.stack(), painter_->finished_rows(memory_.field));
}

void FairAdviser::note_pieces_in_view(const Position& position) {
    std::vector<Tetromino>& seen = memory_.script.deal;
    if (seen.empty()) seen.push_back(position.piece().type);
    const std::size_t dealt = memory_.pieces + (position.held() ? 2 : 1);
    for (std::size_t i = seen.size() - dealt; i < position.preview().size(); ++i) seen.push_back(position.preview()[i]);
}

void FairAdviser::ask(const Position& position) {
    catch_up(position);
    advice_.reset();
    thinking_.cancel();
    const bool is_finished = painter_->is_finished(memory_.field);
    if (!is_finished) note_pieces_in_view(position);
    has_nothing_to_think_about_ = is_finished || position.field().stack().height() > art_field_rows;
    if (has_nothing_to_think_about_) return;

    fills_hold_box_ = !position.held() && position.can_hold();
    const auto think = [](const SharedPainter& painter, const PlayerView& view,
                          const std::vector<MoveSequence>& plans) { return painter->advise(view, plans); };
    thinking_.start(
        think, painter_,
        PlayerView{position.as_seen(), memory_.field, left_in_bag_after(memory_.script.deal), memory_.progress},
        memory_.plans);
}

std::optional<Suggestion> FairAdviser::poll() {
    if (std::exchange(has_nothing_to_think_about_, false)) return Suggestion{.last = std::nullopt};
    std::optional<std::optional<Advice>> answer = thinking_.take();
    if (!answer) return std::nullopt;
    advice_ = *std::move(answer);
    // With a piece in the hold box there are always two to choose from.
    if (fills_hold_box_) return Suggestion{.last = Button::hold};
    if (!advice_) return Suggestion{.last = std::nullopt};
    Suggestion suggestion{advice_->drop.steering};
    if (advice_->drop.holds_first) suggestion.route.insert(suggestion.route.begin(), Button::hold);
    return suggestion;
}

void FairAdviser::restore(const Memory& memory) {
    memory_ = memory;
    advice_.reset();
}

}  // namespace tetris::paint
