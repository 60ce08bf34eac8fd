#include "game/position.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "game/cleared_rows.hpp"
#include "game/placements.hpp"

namespace tetris {
namespace {

/// Removes rows that were set up full by `arrange`. A piece takes with it only the rows that it fills.
void remove_full_rows(Playfield& field) {
    const Stack& stack = field.stack();
    for (int y = 0; y < stack.height(); ++y) {
        if (stack.row(y) != stack.full_row()) continue;
        ClearedRows unscored;
        field = without_full_rows(field.blocks(), stack.rows(), unscored);
        return;
    }
}

}  // namespace

Playfield starting_field(const Rules& rules, std::uint64_t seed) {
    Playfield field = rules.empty_field();
    // A stream of its own, so that obstacles do not change the order of the pieces.
    Random random(~seed);
    for (int y = 0; y < rules.obstacle_rows; ++y) {
        int filled = 0;
        for (int x = 0; x < rules.width && filled < rules.width - 1; ++x) {
            if (!random.percent(rules.obstacle_percent)) continue;
            field.fill({x, y}, {.type = random.tetromino()});
            ++filled;
        }
    }
    return field;
}

Position::Position(const Rules& rules, Playfield start, Dealer dealer, std::uint64_t seed)
    : rules_(rules),
      start_(std::make_shared<Playfield>(std::move(start))),
      field_(*start_),
      dealer_(std::move(dealer)),
      tally_{.level = rules.first_level},
      garbage_(rules, scrambled(seed)) {
    garbage_.top_up(rules_, field_);
    bring_in(dealer_.deal(rules_, field_.stack()));
}

bool Position::move_to(const Piece& piece) {
    assert(!ending_);
    if (!fits(piece)) return false;
    piece_ = piece;
    spin_ = Spin::none;
    return true;
}

bool Position::soft_drop() {
    if (!fall()) return false;
    tally_.score += rules_.score.soft_drop_row;
    return true;
}

bool Position::turn(Turn turn) {
    if (turn != Turn::clockwise && !rules_.turns_back) return false;
    const std::optional<Turned> turned = rules_.rotation->turn(field_.stack(), piece_, turn);
    if (!turned) return false;
    move_to(turned->piece);
    spin_ = spin_after(field_.stack(), *turned);
    return true;
}

bool Position::hold() {
    if (!can_hold()) return false;
    const std::optional<Tetromino> swapped = std::exchange(held_, piece_.type);
    hold_used_ = true;
    bring_in(swapped ? *swapped : dealer_.deal(rules_, field_.stack()));
    return true;
}

int Position::hard_drop() {
    const Piece landed = ghost();
    const int rows = piece_.pivot.y - landed.pivot.y;
    // A piece that has spun into its place keeps the spin.
    if (rows > 0) move_to(landed);
    tally_.score += std::int64_t{rows} * rules_.score.hard_drop_row;
    return rows;
}

Clear Position::lock() {
    assert(!ending_);
    const Cells cells = rules_.rotation->cells(piece_);
    const auto above = std::ranges::count_if(cells, [&](Point cell) { return cell.y >= rules_.visible_rows; });
    const RowSet cleared = field_.lock(cells, {.type = piece_.type});
    remove_full_rows(field_);
    const Clear clear = tally_.count_lock(rules_, cleared, spin_, field_.stack());
    last_exchange_ = garbage_.settle(rules_, clear, field_);

    if (goal() && progress() >= *goal()) {
        ending_ = Ending::lines;
    } else if (last_exchange_.overflowed || above >= (rules_.top_out == TopOut::cell_above_field ? 1 : 4)) {
        top_out();
    }
    if (!ending_ && (tally_.pieces == rules_.limits.pieces || dealer_.has_run_out())) ending_ = Ending::pieces;
    if (!ending_) {
        hold_used_ = false;
        bring_in(dealer_.deal(rules_, field_.stack()));
    }
    return clear;
}

Clear Position::place(const Piece& landing, Spin spin) {
    assert(landing.type == piece_.type && fits(landing));
    move_to(landing);
    spin_ = spin;
    return lock();
}

void Position::arrange(const Arrangement& arrangement) {
    field_ = arrangement.field;
    held_ = arrangement.held;
    hold_used_ = false;
    if (!arrangement.queue.empty()) dealer_.lead_with(arrangement.queue);
    bring_in(arrangement.queue.empty() ? piece_.type : dealer_.deal(rules_, field_.stack()));
}

Arrangement Position::arrangement(int coming) const {
    Arrangement now{field_, held_, {piece_.type}};
    // Hateful pieces are not known until the field is.
    if (rules_.dealing == Dealing::hate) return now;
    for (Dealer dealer = dealer_; coming > 0 && !dealer.has_run_out(); --coming) {
        now.queue.push_back(dealer.deal(rules_, field_.stack()));
    }
    return now;
}

Position Position::as_seen() const {
    Position seen = *this;
    seen.dealer_ = Dealer(preview());
    seen.rules_.limits = {};
    seen.rules_.dig_rows = 0;
    seen.garbage_.forget_holes();
    if (rules_.top_out == TopOut::wipe) seen.rules_.top_out = TopOut::piece_above_field;
    return seen;
}

void Position::bring_in(Tetromino type) {
    if (!fits(rules_.spawn(type))) top_out();
    if (ending_) return;
    piece_ = entering(rules_, field_.stack(), type);
    spin_ = Spin::none;
}

void Position::top_out() {
    tally_.count_top_out(rules_);
    if (rules_.top_out == TopOut::wipe) {
        field_ = *start_;
    } else {
        ending_ = Ending::top_out;
    }
}

}  // namespace tetris
