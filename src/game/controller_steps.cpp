#include "game/controller_steps.hpp"

#include <algorithm>
#include <bit>

#include "game/placements.hpp"

namespace tetris {

// The remainder is how seigot/tetris fits a seed to NumPy.
ControllerSteps::ControllerSteps(Position& position, std::uint64_t seed)
    : generator_(static_cast<std::uint32_t>(seed % UINT32_MAX)), deals_in_order_(seed % UINT32_MAX == 0) {
    make_field(position);
    // The first place is for the falling piece, and there is none yet.
    queue_.emplace_back();
    for (int i = 0; i < std::max(1, position.rules().preview); ++i) queue_.push_back(draw_piece());
    bring_in(position);
}

int ControllerSteps::block_index(const Position& position) {
    const bool is_at_top = position.piece().pivot.y >= position.rules().spawn({}).pivot.y;
    return position.tally().pieces + (is_at_top ? 1 : 0);
}

/// As NumPy's `randint`: from `low` to before `end`.
int ControllerSteps::draw_number(int low, int end) {
    const auto most = static_cast<std::uint32_t>(end - 1 - low);
    const std::uint32_t mask = std::bit_ceil(most + 1) - 1;
    for (;;) {
        if (const auto number = generator_() & mask; number <= most) return low + static_cast<int>(number);
    }
}

Tetromino ControllerSteps::draw_piece() {
    constexpr int count = all_tetrominoes.size();
    return all_tetrominoes[deals_in_order_ ? pieces_drawn_++ % count : draw_number(0, count)];
}

void ControllerSteps::make_field(Position& position) {
    const Rules& rules = position.rules();
    position.field_ = rules.empty_field();
    for (int y = rules.obstacle_rows - 1; y >= 0; --y) {
        for (int x = 0; x < rules.width; ++x) {
            if (draw_number(1, 100) <= rules.obstacle_percent)
                position.field_.fill({x, y}, {all_tetrominoes[draw_number(0, all_tetrominoes.size())]});
        }
    }
}

bool ControllerSteps::bring_in(Position& position) {
    const Piece piece = position.rules().spawn(queue_[1]);
    // Every second piece that has no room appears all the same, over the stack.
    if (!position.fits(piece) && !std::exchange(lets_next_through_, !lets_next_through_)) {
        ++counts_.appeared[0];
        return false;
    }
    queue_.pop_front();
    queue_.push_back(draw_piece());
    position.piece_ = piece;
    position.dealer_ = Dealer(std::vector(queue_.begin() + 1, queue_.end()));
    ++counts_.appeared[number_of(piece.type)];
    return true;
}

void ControllerSteps::play(Position& position, const ControllerMove& move, Milliseconds now, std::vector<Event>& events,
                           const std::function<void(const Position&)>& watcher) {
    const int pieces = position.tally_.pieces = block_index(position);
    ++counts_.steps;
    counts_.held = move.holds;
    counts_.emptied = false;
    last_step_ = {move};

    const bool only_stores = move.holds && !position.held_;
    if (move.holds) {
        events.push_back({Event::Kind::held, position.piece()});
        if (const std::optional<Tetromino> swapped = std::exchange(position.held_, position.piece().type))
            position.piece_ = position.rules().spawn(*swapped);
    }
    const bool locks = !only_stores && steer(position, move, events);
    if (locks && watcher && position.fits(position.piece())) watcher(position);
    if (locks) lock(position, events);
    if (!only_stores && (!locks || events.back().clear.lines == 0)) counts_.clears_without_a_break = {};

    const bool is_blocked = (only_stores || locks) && !bring_in(position);
    counts_.was_reset = is_blocked || (move.forces_reset && !only_stores);
    if (counts_.was_reset) {
        reset(position, move.resets_all, now);
        events.push_back({Event::Kind::wiped});
    }
    position.tally_.pieces = pieces;

    if (only_stores) return;
    const Limits& limits = position.rules().limits;
    if (limits.time && now - counts_.clock_start >= *limits.time) position.ending_ = Ending::time;
    if ((limits.pieces && pieces >= *limits.pieces) || counts_.steps >= most_steps) position.ending_ = Ending::pieces;
    if (position.ending_) events.push_back({Event::Kind::ended});
}

bool ControllerSteps::steer(Position& position, const ControllerMove& move, std::vector<Event>& events) {
    turn_and_slide(position.field().stack(), position.piece_, move.direction, move.x);
    const bool drops = move.rows == 0;
    int fallen = 0;
    while ((drops || fallen < move.rows) && position.fall()) ++fallen;
    last_step_->made = position.piece();
    if (!drops) return fallen < move.rows;
    counts_.drop_points += fallen;
    position.tally_.score += fallen;
    events.push_back({Event::Kind::hard_dropped, position.piece(), fallen});
    return true;
}

/// Unlike a usual lock, it may cover blocks, and it also clears a row of obstacles that was full from the start.
void ControllerSteps::lock(Position& position, std::vector<Event>& events) {
    const Rules& rules = position.rules();
    Grid<std::optional<Block>> blocks = position.field().blocks();
    for (const Point cell : rules.rotation->cells(position.piece())) blocks[cell] = Block{position.piece().type};

    Event locked{Event::Kind::locked, position.piece()};
    // No score is set for more than four.
    position.field_ = without_full_rows(blocks, 4, locked.cleared);
    locked.clear = position.tally_.count_lock(rules, locked.cleared.rows, Spin::none, position.field().stack());
    counts_.line_points += rules.score.plain[locked.clear.lines];
    counts_.emptied = locked.clear.perfect;
    if (locked.clear.lines > 0) ++counts_.clears_without_a_break[locked.clear.lines - 1];
    events.push_back(std::move(locked));
}

void ControllerSteps::reset(Position& position, bool resets_all, Milliseconds now) {
    position.tally_.count_top_out(position.rules());
    if (resets_all) {
        position.tally_ = {};
        counts_.drop_points = counts_.line_points = 0;
        counts_.clears_without_a_break = {};
        counts_.clock_start = now;
    }
    make_field(position);
    bring_in(position);
}

}  // namespace tetris
