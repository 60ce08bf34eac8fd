#include "art/trace.hpp"

#include <algorithm>

namespace tetris {

// Scripts are played on the contest's field, and it is the edits of Practice that deal their pieces.
Series Trace::series_for(const Handling& handling) {
    return Series({.rule_set = RuleSet::contest, .mode = Mode("practice"), .handling = handling});
}

Trace::Trace(const Script& script, GameLoop& loop) : model_(script), length_(script.picture_length()), loop_(loop) {
    loop_.apply(Edit{Edit::Kind::gravity_off});
    deal();
}

void Trace::deal() {
    if (finished()) {
        loop_.stop();
        return;
    }
    ArtPlayer ahead = model_;
    Motion motion = ahead.step();
    while (!motion.locks) motion = ahead.step();
    goal_ = contest_rotation().cells(motion.end);
    take_back();
}

void Trace::take_back() {
    if (finished()) return;
    const Playfield field = model_.next_motion().wipes ? model_.rules().empty_field() : model_.field();
    loop_.apply(Edit{Edit::Kind::arrange, Arrangement{field, std::nullopt, {model_.entry().type}}});
}

void Trace::on_event(const Event& event) {
    if (event.kind == Event::Kind::held) take_back();
    if (event.kind != Event::Kind::locked) return;
    miss_ = contest_rotation().cells(event.piece);
    if (std::ranges::is_permutation(*miss_, goal_)) {
        miss_.reset();
        model_.play_to(placed() + 1);
    } else {
        ++misses_;
    }
    deal();
}

}  // namespace tetris
