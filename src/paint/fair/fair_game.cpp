#include "paint/fair/fair_game.hpp"

namespace tetris::paint {

FairGame::FairGame(SharedPainter painter, Deal deal, JobRunner& runner)
    : painter_(std::move(painter)), deal_(std::move(deal)), adviser_(std::make_shared<FairAdviser>(painter_, runner)) {}

Series FairGame::series() const {
    return Series({.mode = Mode(painting_mode), .seed = deal_.seed, .palette = painter_->palette()},
                  {Seat{adviser_, time_per_piece}}, deal_.order);
}

void FairGame::on_event(const Event& event, GameLoop& loop) {
    // Thirty times what a usual picture takes.
    constexpr int most_pieces = 6000;
    if (event.kind != Event::Kind::locked) return;
    // If the deal has run out, the adviser is not asked again, and would miss the last piece.
    adviser_->catch_up(loop.game().position());
    if (loop.game().tally().top_outs > 0 || loop.game().tally().pieces >= most_pieces) loop.stop();
}

Script FairGame::script() const {
    Script script = adviser_->memory().script;
    if (deal_.order.empty()) script.seed = deal_.seed;
    return script;
}

}  // namespace tetris::paint
