#include "paint/fair/paint_along.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "art/layout.hpp"

namespace tetris::paint {
namespace {

bool has_row(RowSet rows, int y) { return (rows >> y & 1U) != 0; }

/// The same labels on the rows that are left.
State after_clearing(const State& reading, RowSet cleared) {
    State after{.base = static_cast<std::uint8_t>(fallen(reading.base, cleared))};
    for (int y = 0; y < window_rows; ++y) {
        const int row = reading.base + y;
        if (reading.is_kept(y) && !has_row(cleared, row)) after.kept |= 1U << (fallen(row, cleared) - after.base);
    }
    return after;
}

}  // namespace

Series PaintAlong::series_for(const FairPainter& painter, Setup setup, bool has_gravity) {
    setup.mode = Mode(painting_mode);
    setup.palette = painter.palette();
    setup.changes = {};
    if (!has_gravity) {
        setup.changes = {.drop_interval_ms = allowed::drop_interval_ms.high,
                         .lock_delay_ms = allowed::lock_delay_ms.high};
    }
    return Series(setup);
}

PaintAlong::PaintAlong(SharedPainter painter, GameLoop& loop, JobRunner& runner)
    : painter_(std::move(painter)), loop_(loop), adviser_(painter_, runner) {
    begin_turn();
}

void PaintAlong::on_event(const Event& event) {
    if (event.kind == Event::Kind::locked) note_lock(event);
    if (event.kind == Event::Kind::wiped) turn_ = {};
    if (event.kind != Event::Kind::held) return;
    if (drop_ && drop_->holds_first) {
        drop_->holds_first = false;
    } else {
        ask();
    }
}

void PaintAlong::note_lock(const Event& event) {
    const Cells cells = loop_.game().rules().rotation->cells(event.piece);
    const std::optional<Cells> suggested = suggested_place();
    if (!suggested || !std::ranges::is_permutation(cells, *suggested)) {
        const int labelled = turn_.reading.base + static_cast<int>(std::bit_width(turn_.reading.kept));
        for (const Point cell : cells) {
            const std::optional<int> row = cell.y < labelled ? picture_row_at(cell.y) : std::nullopt;
            if (row && color_at(painter_->picture(), {cell.x, *row}) != painter_->palette()[event.piece.type]) {
                turn_.spoiled.push_back(cell);
            }
        }
    }
    const RowSet cleared = event.clear.rows;
    std::erase_if(turn_.spoiled, [&](Point cell) { return has_row(cleared, cell.y); });
    for (Point& cell : turn_.spoiled) cell.y = fallen(cell.y, cleared);
    turn_.reading = after_clearing(turn_.reading, cleared);
    is_finished_ = painter_->is_finished(loop_.game().field());
    if (is_finished_) {
        turn_.spoiled.clear();
        loop_.stop();
    }
    begin_turn();
}

void PaintAlong::begin_turn() {
    is_hinted_ = false;
    ask();
    loop_.mark_turn();
    turn_.memory = adviser_.memory();
    if (turns_) {
        turns_->add(turn_);
    } else {
        turns_.emplace(turn_);
    }
}

void PaintAlong::ask() {
    drop_.reset();
    is_blocked_ = false;
    adviser_.ask(loop_.game().position());
}

void PaintAlong::poll() {
    if (!adviser_.poll()) return;
    const std::optional<Advice>& advice = adviser_.advice();
    is_blocked_ = !advice && !is_finished_;
    if (!advice) return;
    drop_ = advice->drop;
    turn_.reading = advice->reading;
    // A cell may turn out to suit another row of the picture.
    std::erase_if(turn_.spoiled, [this](Point cell) { return !is_scaffold(cell.y); });
}

bool PaintAlong::suggests_hold() const {
    const Position& position = loop_.game().position();
    // With a piece in the box there are always two to choose from.
    return !is_finished_ && position.can_hold() && (!position.held() || (drop_ && drop_->holds_first));
}

std::optional<Cells> PaintAlong::suggested_place() const {
    if (!drop_ || suggests_hold()) return std::nullopt;
    return drop_->cells;
}

void PaintAlong::note_hint() {
    if ((drop_ || suggests_hold()) && !std::exchange(is_hinted_, true)) ++hints_;
}

bool PaintAlong::undo() {
    if (is_finished_ || (!turns_->can_undo() && loop_.game().position().can_hold())) return false;
    loop_.undo();
    turn_ = turns_->undo();
    adviser_.restore(turn_.memory);
    ++undos_;
    is_hinted_ = false;
    ask();
    return true;
}

std::optional<int> PaintAlong::picture_row_at(int y) const {
    const State& reading = turn_.reading;
    const int level = y - reading.base;
    const auto labelled = static_cast<int>(std::bit_width(reading.kept));
    if (level < 0) return y;
    if (level >= labelled) return reading.next_row() + level - labelled;
    if (!reading.is_kept(level)) return std::nullopt;
    return reading.base + std::popcount(reading.kept & ((1U << level) - 1));
}

bool PaintAlong::is_scaffold(int y) const {
    const int level = y - turn_.reading.base;
    if (is_finished_ || level < 0 || y >= loop_.game().field().stack().height()) return false;
    return level >= window_rows || !turn_.reading.is_kept(level);
}

}  // namespace tetris::paint
