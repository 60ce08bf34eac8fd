#include "game/lesson_run.hpp"

namespace tetris {

LessonRun::LessonRun(const Lesson& lesson, GameLoop& loop)
    : loop_(loop), turns_(LessonState(std::make_shared<const Lesson>(lesson))) {
    loop_.apply(Edit{Edit::Kind::gravity_off});
    loop_.apply(Edit{Edit::Kind::arrange, lesson.start});
    begin_turn();
}

void LessonRun::begin_turn() {
    loop_.mark_turn();
    appeared_ = position().piece();
}

void LessonRun::restart_turn() {
    loop_.mark_turn();
    loop_.undo();
}

void LessonRun::bring_in_last_piece(const LessonState& state) {
    if (std::optional<Arrangement> last = state.with_last_piece(position()))
        loop_.apply(Edit{Edit::Kind::arrange, std::move(last)});
}

void LessonRun::on_event(const Event& event) {
    if (event.kind == Event::Kind::held) bring_in_last_piece(state());
    if (event.kind == Event::Kind::locked) on_lock(event);
}

void LessonRun::recolor(const Outline& outline, RowSet cleared) {
    Playfield field = position().field();
    for (const Point cell : outline.cells) {
        const Point now{cell.x, fallen(cell.y, cleared)};
        if ((cleared >> cell.y & 1U) == 0 && field.stack().filled(now)) field.fill(now, outline.block);
    }
    loop_.apply(Edit{Edit::Kind::arrange, Arrangement{field, position().held()}});
}

void LessonRun::on_lock(const Event& event) {
    const Cells cells = position().rules().rotation->cells(event.piece);
    const Outline* const outline = state().outline_at(event.piece.type, cells);
    const bool is_outside = lesson().goal.fills_outlines && outline == nullptr;
    if (is_outside || (lesson().goal.needs_finesse && event.is_finesse_fault)) {
        miss_ = {event.piece, !is_outside};
        ++misses_;
        return restart_turn();
    }
    miss_.reset();
    if (outline != nullptr && outline->block.own_color) recolor(*outline, event.clear.rows);
    LessonState next = state();
    next.on_lock(event.piece.type, cells, event.clear);
    bring_in_last_piece(next);
    turns_.add(next);
    begin_turn();
    is_done_ = next.is_done(position());
    if (is_done_ || next.is_at_end(position())) loop_.stop();
}

void LessonRun::undo() {
    miss_.reset();
    const bool has_moved = position().piece() != appeared_ || (position().rules().hold && !position().can_hold());
    if (has_moved || !turns_.can_undo()) return restart_turn();
    loop_.undo();
    turns_.undo();
    appeared_ = position().piece();
    is_done_ = false;
    ++undos_;
}

void LessonRun::note_hint() {
    if (std::exchange(hinted_piece_, state().placed()) != state().placed()) ++hints_;
}

int LessonRun::stars() const {
    if (!is_done_) return 0;
    return most_stars - (hints_ > 0 ? 1 : 0) - (state().placed() + misses_ > lesson().par ? 1 : 0);
}

}  // namespace tetris
