#include "paint/fair/paint_along.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "art/measure.hpp"

namespace tetris::paint {
namespace {

bool has_row(RowSet rows, int y) { return (rows >> y & 1U) != 0; }

/// Where a row is once the cleared ones have gone.
int fallen(int y, RowSet cleared) { return y - std::popcount(cleared & ((RowSet{1} << y) - 1)); }

/// The same labels on the rows that are left.
State after_clearing(const State& reading, RowSet cleared) {
    State after{.base = static_cast<std::uint8_t>(fallen(reading.base, cleared))};
    for (int y = 0; y < window_rows; ++y) {
        const int row = reading.base + y;
        if (reading.is_kept(y) && !has_row(cleared, row)) after.kept |= 1U << (fallen(row, cleared) - after.base);
    }
    return after;
}

/// As one who has been counting the pieces knows it.
PieceSet left_in_bag_of(const Match& match) {
    const Position& position = match.game().position();
    std::vector<Tetromino> seen(position.tally().pieces + (position.held() ? 2 : 1) + position.preview().size());
    Dealer dealer(position.rules(), match.record().setup.seed);
    std::ranges::generate(seen, [&] { return dealer.deal(position.rules(), position.field().stack()); });
    return left_in_bag_after(seen);
}

}  // namespace

PaintAlong::PaintAlong(const FairPainter& painter, Setup setup, bool has_gravity) : painter_(painter) {
    setup.mode = Mode(painting_mode);
    setup.palette = painter.palette();
    setup.changes = {};
    if (!has_gravity) {
        setup.changes = {.drop_interval_ms = allowed::drop_interval_ms.high,
                         .lock_delay_ms = allowed::lock_delay_ms.high};
    }
    match_.emplace(setup);
    begin_turn();
}

std::vector<Event> PaintAlong::wait(Milliseconds passed) {
    std::vector<Event> events;
    // A change at a time, so that no piece falls on the finished picture.
    while (!is_finished_ && passed > Milliseconds::zero()) {
        const Milliseconds step = std::clamp(time_to_next_change().value_or(passed), Milliseconds(1), passed);
        passed -= step;
        time_ += step;
        match_->advance_to(match_->record().duration + step);
        std::ranges::copy(react(), std::back_inserter(events));
    }
    return events;
}

std::vector<Event> PaintAlong::apply(const Input& input) {
    if (!is_finished_) match_->apply(input);
    return react();
}

std::optional<Milliseconds> PaintAlong::time_to_next_change() {
    const std::optional<Milliseconds> change = is_finished_ ? std::nullopt : match_->next_change();
    return change ? std::optional(*change - match_->record().duration) : std::nullopt;
}

std::vector<Event> PaintAlong::react() {
    std::vector<Event> events = match_->take_events();
    for (const Event& event : events) {
        if (event.kind == Event::Kind::locked) note_lock(event);
        if (event.kind == Event::Kind::held) note_hold();
        if (event.kind == Event::Kind::wiped) turn_ = {turn_.inputs, turn_.time};
    }
    return events;
}

void PaintAlong::note_lock(const Event& event) {
    earlier_turns_.push_back(turn_);
    const Cells cells = match_->game().rules().rotation->cells(event.piece);
    const std::optional<Cells> suggested = suggested_place();
    if (!suggested || !std::ranges::is_permutation(cells, *suggested)) {
        const int labelled = turn_.reading.base + static_cast<int>(std::bit_width(turn_.reading.kept));
        for (const Point cell : cells) {
            const std::optional<int> row = cell.y < labelled ? picture_row_at(cell.y) : std::nullopt;
            if (row && color_at(painter_.picture(), {cell.x, *row}) != painter_.palette()[event.piece.type]) {
                turn_.spoiled.push_back(cell);
            }
        }
    }
    const RowSet cleared = event.clear.rows;
    std::erase_if(turn_.spoiled, [&](Point cell) { return has_row(cleared, cell.y); });
    for (Point& cell : turn_.spoiled) cell.y = fallen(cell.y, cleared);
    turn_.reading = after_clearing(turn_.reading, cleared);
    turn_.patience.note_piece(match_->game().field().stack(), finished_rows());
    is_finished_ = painter_.is_finished(match_->game().field());
    begin_turn();
}

void PaintAlong::note_hold() {
    if (drop_ && drop_->holds_first) {
        drop_->holds_first = false;
    } else {
        ask();
    }
}

void PaintAlong::begin_turn() {
    turn_.inputs = match_->record().inputs.size();
    turn_.time = match_->record().duration;
    is_hinted_ = false;
    if (is_finished_) turn_.spoiled.clear();
    ask();
}

void PaintAlong::ask() {
    drop_.reset();
    question_.reset();
    const Playfield& field = match_->game().field();
    is_blocked_ = field.stack().height() > art_field_rows;
    if (is_finished_ || is_blocked_) return;
    question_ = {match_->game().position().as_seen(),
                 {art_field_width, art_field_rows},
                 left_in_bag_of(*match_),
                 turn_.patience};
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (block) question_->field.fill(at, *block);
    });
}

std::optional<Sight> PaintAlong::take_question() { return std::exchange(question_, std::nullopt); }

void PaintAlong::take_advice(std::optional<Advice> advice) {
    is_blocked_ = !advice;
    if (!advice) return;
    drop_ = advice->drop;
    turn_.reading = advice->reading;
    // A cell may turn out to suit another row of the picture.
    std::erase_if(turn_.spoiled, [this](Point cell) { return !is_scaffold(cell.y); });
}

bool PaintAlong::suggests_hold() const {
    const Position& position = match_->game().position();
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
    if (is_finished_ || (earlier_turns_.empty() && match_->game().position().can_hold())) return false;
    if (!earlier_turns_.empty()) {
        turn_ = std::move(earlier_turns_.back());
        earlier_turns_.pop_back();
    }
    // The same inputs always make the same game.
    const Replay before = match_->record();
    match_.emplace(before.setup);
    for (const Input& input : std::span(before.inputs).first(turn_.inputs)) match_->apply(input);
    match_->advance_to(turn_.time);
    match_->release_all_buttons();
    match_->take_events();
    ++undos_;
    begin_turn();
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
    if (is_finished_ || level < 0 || y >= match_->game().field().stack().height()) return false;
    return level >= window_rows || !turn_.reading.is_kept(level);
}

}  // namespace tetris::paint
