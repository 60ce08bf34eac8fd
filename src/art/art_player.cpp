#include "tetris/art/art_player.hpp"

#include <cassert>

#include "art/steering.hpp"

namespace tetris {

ArtPlayer::ArtPlayer(const Script& script, int contest_level)
    : script_(&script), rules_(contest_rules(contest_level)), field_(rules_.empty_field()) {
    rules_.obstacle_rows = 0;
    rules_.obstacle_percent = 0;
}

Motion ArtPlayer::next_motion() const {
    assert(!finished());
    const Piece start = falling_.value_or(rules_.spawn(entry().type));
    if (contest_rotation().fits(field_.stack(), start)) return steer(field_.stack(), start, entry());
    Motion motion = steer(Stack(art_field_width, art_field_rows), start, entry());
    motion.wipes = true;
    return motion;
}

Motion ArtPlayer::step() {
    Motion motion = next_motion();
    const Entry& played = entry();
    ++steps_;
    if (motion.wipes) {
        field_ = rules_.empty_field();
        tally_.count_top_out(rules_);
    }
    if (played.is_hard_drop()) {
        tally_.score += std::int64_t{motion.start.pivot.y - motion.end.pivot.y} * rules_.score.hard_drop_row;
    }
    falling_ = motion.end;
    if (motion.locks) {
        const RowSet cleared = field_.lock(contest_rotation().cells(motion.end), played.block());
        motion.clear = tally_.count_lock(rules_, cleared, Spin::none, field_.stack());
        falling_.reset();
    }
    return motion;
}

void ArtPlayer::play_to(int pieces) {
    while (tally_.pieces < pieces && !finished()) step();
}

}  // namespace tetris
