#include "game/lesson.hpp"

#include <algorithm>

#include "game/cleared_rows.hpp"

namespace tetris {
namespace {

Block mirror_image(Block block) {
    using enum Tetromino;
    constexpr PerTetromino<Tetromino> images{{I, J, L, T, O, Z, S}};
    block.type = images[block.type];
    return block;
}

bool has_same_colors(const Playfield& field, const Playfield& picture, const Palette& palette) {
    return std::ranges::equal(field.blocks(), picture.blocks(), [&](const auto& one, const auto& other) {
        return one && other ? one->color(palette) == other->color(palette) : !one && !other;
    });
}

}  // namespace

Setup Lesson::setup() const {
    // It is the edits of Practice that set up the field and switch gravity off.
    return {.rule_set = rule_set, .mode = Mode("practice"), .palette = palette};
}

Lesson mirrored(Lesson lesson) {
    const Stack& stack = lesson.start.field.stack();
    const int last = stack.width() - 1;
    Playfield field(stack.width(), stack.rows());
    lesson.start.field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (block) field.fill({last - at.x, at.y}, mirror_image(*block));
    });
    lesson.start.field = std::move(field);
    for (LessonStep& step : lesson.steps) {
        for (Outline& outline : step) {
            outline.block = mirror_image(outline.block);
            for (Point& cell : outline.cells) cell.x = last - cell.x;
        }
    }
    return lesson;
}

LessonState::LessonState(std::shared_ptr<const Lesson> lesson) : lesson_(std::move(lesson)) {
    if (!lesson_->steps.empty()) open_ = lesson_->steps[steps_opened_++];
}

const Outline* LessonState::outline_at(Tetromino type, const Cells& cells) const {
    const auto found = std::ranges::find_if(open_, [&](const Outline& outline) {
        return outline.block.type == type && std::ranges::is_permutation(outline.cells, cells);
    });
    return found == open_.end() ? nullptr : &*found;
}

void LessonState::on_lock(Tetromino type, const Cells& cells, const Clear& clear) {
    ++placed_;
    if (clear.back_to_back) ++back_to_backs_;
    const std::vector<WantedClear>& wanted = lesson_->goal.clears;
    if (clears_made_ < wanted.size() && wanted[clears_made_].is_met_by(clear)) ++clears_made_;
    if (open_.empty()) return;
    const Outline* const filled = outline_at(type, cells);
    has_strayed_ = filled == nullptr;
    if (has_strayed_) return open_.clear();
    open_.erase(open_.begin() + (filled - open_.data()));
    for (Outline& outline : open_) {
        for (Point& cell : outline.cells) cell.y = fallen(cell.y, clear.rows);
    }
    if (open_.empty() && steps_opened_ < lesson_->steps.size()) open_ = lesson_->steps[steps_opened_++];
}

int LessonState::coming(const Position& position) const {
    return lesson_->pieces() - placed_ - (position.held() ? 2 : 1);
}

std::optional<Arrangement> LessonState::with_last_piece(const Position& position) const {
    if (coming(position) != -1 || !position.held()) return std::nullopt;
    return Arrangement{position.field(), std::nullopt, {*position.held()}};
}

bool LessonState::is_done(const Position& position) const {
    const LessonGoal& goal = lesson_->goal;
    const Tally& tally = position.tally();
    if (goal.fills_outlines && (has_strayed_ || !open_.empty())) return false;
    if (goal.paints_picture &&
        !has_same_colors(position.field(), *lesson_->picture, lesson_->palette.value_or(play_palette)))
        return false;
    return clears_made_ == goal.clears.size() && tally.lines >= goal.lines && tally.best_combo >= goal.combo &&
           back_to_backs_ >= goal.back_to_back;
}

bool LessonState::is_at_end(const Position& position) const {
    // A script may fill its field on purpose, and so may whoever traces it.
    return placed_ == lesson_->pieces() || (position.tally().top_outs > 0 && lesson_->rule_set != RuleSet::contest);
}

}  // namespace tetris
