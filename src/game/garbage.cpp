#include "game/garbage.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/random.hpp"

namespace tetris {

int attack_of(const Clear& clear) {
    // The usual table of modern versus games, in rows of garbage.
    constexpr int perfect_clear = 10;
    constexpr std::array plain{0, 0, 1, 2, 4};
    constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    if (clear.lines == 0) return 0;
    if (clear.perfect) return perfect_clear;
    const int rows = clear.spin == Spin::full ? 2 * clear.lines : plain[clear.lines];
    return rows + (clear.back_to_back ? 1 : 0) + by_combo[std::min<std::size_t>(clear.combo, by_combo.size() - 1)];
}

int Garbage::waiting() const { return std::accumulate(waiting_.begin(), waiting_.end(), 0); }

int Garbage::top_up(const Rules& rules, Playfield& field) {
    const int room = field.stack().rows() - field.stack().height();
    const int rows = std::min({undealt_, rules.visible_rows / 2 - on_field_, room});
    for (int i = 0; i < rows; ++i) raise(field, 1);
    undealt_ -= rows;
    on_field_ += rows;
    return rows;
}

Garbage::Exchange Garbage::settle(const Rules& rules, const Clear& clear, Playfield& field) {
    Exchange exchange{.sent = attack_of(clear)};
    attack_ += exchange.sent;
    const RowSet rows_to_dig = (RowSet{1} << on_field_) - 1;
    on_field_ -= std::popcount(clear.rows & rows_to_dig);
    for (int& rows : waiting_) {
        const int cancelled = std::min(rows, exchange.sent);
        rows -= cancelled;
        exchange.sent -= cancelled;
    }
    std::erase(waiting_, 0);
    if (clear.lines > 0) return exchange;

    exchange.risen = waiting() + top_up(rules, field);
    for (const int rows : waiting_) {
        if (!raise(field, rows)) exchange.overflowed = true;
    }
    waiting_.clear();
    return exchange;
}

bool Garbage::raise(Playfield& field, int rows) {
    const Stack& stack = field.stack();
    // Never where the last hole was, so that each attack takes a clear of its own.
    const auto step = static_cast<int>(scrambled(++holes_) % static_cast<std::uint64_t>(stack.width() - 1));
    last_hole_ = (last_hole_ + 1 + step) % stack.width();
    const bool has_room = stack.height() + rows <= stack.rows();
    Playfield raised(stack.width(), stack.rows());
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (at.y < rows && at.x != last_hole_) raised.fill(at, garbage_block);
        if (block && at.y + rows < stack.rows()) raised.fill(at + Point{0, rows}, *block);
    });
    field = std::move(raised);
    return has_room;
}

}  // namespace tetris
