#include "tetris/art/art_player.hpp"

#include <cassert>

#include "art/steering.hpp"
#include "art/well.hpp"

namespace tetris {

ArtPlayer::ArtPlayer(const Script& script, int contest_level)
    : script_(&script), rules_(contest_rules(contest_level)), field_(rules_.empty_field()) {
    rules_.obstacle_rows = 0;
    rules_.obstacle_percent = 0;
    if (script.well_width) well_ = std::make_shared<const Well>(script);
}

Motion ArtPlayer::next_motion() const {
    assert(!finished());
    if (well_) {
        // It turns and slides just above the stack, where nothing can stop it.
        const Piece& end = well_->drops()[tally_.pieces].landed;
        const Piece start{end.type, 0, {well_->width() / 2, well_->height_after(tally_.pieces) + 2}};
        return {.start = start, .turns = end.direction, .end = end, .locks = true};
    }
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
    if (well_) {
        // Its rows do not fit a `RowSet`, so the lowest ones stand for them.
        const Well::Drop& drop = well_->drops()[tally_.pieces];
        motion.clear = tally_.count_lock(rules_, (RowSet{1} << drop.lines) - 1, Spin::none, drop.height == 0);
        return motion;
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

Grid<std::optional<Block>> ArtPlayer::blocks() const {
    return well_ ? well_->blocks_after(tally_.pieces, *script_) : field_.blocks();
}

Picture ArtPlayer::picture() const { return picture_of(blocks(), script_->palette); }

}  // namespace tetris
