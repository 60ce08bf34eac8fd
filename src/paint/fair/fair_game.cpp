#include "paint/fair/fair_game.hpp"

#include <algorithm>
#include <memory>

namespace tetris::paint {
namespace {

std::unique_ptr<Pilot> new_pilot(const FairPainter& painter, FairPilot*& remembered) {
    auto pilot = std::make_unique<FairPilot>(painter);
    remembered = pilot.get();
    return pilot;
}

}  // namespace

FairGame::FairGame(const Picture& picture, const PaintOptions& options, const Deal& deal)
    : painter_(picture, options),
      seed_(deal.order.empty() ? std::optional(deal.seed) : std::nullopt),
      match_({.mode = Mode(painting_mode), .seed = deal.seed, .palette = painter_.palette()},
             new_pilot(painter_, pilot_), deal.order) {}

bool FairGame::is_over() const {
    // Thirty times what a usual picture takes.
    constexpr int most_pieces = 6000;
    const Tally& tally = match_.game().tally();
    return pilot_->has_stopped() || match_.over() || tally.top_outs > 0 || tally.pieces >= most_pieces;
}

std::optional<Milliseconds> FairGame::next_change() { return is_over() ? std::nullopt : match_.next_change(); }

void FairGame::advance_to(Milliseconds time) {
    // A change at a time, so that the clock stops with the last piece and no other falls on the picture.
    while (const std::optional<Milliseconds> change = next_change()) {
        match_.advance_to(std::min(time, *change));
        if (*change > time) break;
    }
}

Script FairGame::script() const {
    Script script = pilot_->script();
    script.seed = seed_;
    return script;
}

}  // namespace tetris::paint
