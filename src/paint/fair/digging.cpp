
#include <algorithm>
#include <bit>

#include "paint/fair/steps.hpp"

namespace tetris::paint {
namespace {

/// The width of the beam search. Digging is rare and its nodes are cheap, so it need not be narrow.
constexpr std::size_t dig_width = 40;

struct Dig {
    Stack stack;
    int floor = 0;  ///< The rows below this one are finished rows of the picture.
    Tetromino held = Tetromino::I;
    std::size_t first = 0;  ///< The index of the drop that it began with.
    int cost = 0;
};

/// The usual measures of a stack that is hard to clear, with the finished rows taken for solid ground: its height,
/// holes, and row and column transitions. The weights were found by trial.
int mess_of(const Stack& stack, int floor) {
    constexpr int for_each_row = 20;
    constexpr int for_each_hole = 13;
    constexpr int for_each_row_with_holes = 24;
    constexpr int for_each_row_transition = 9;
    constexpr int for_each_column_transition = 16;
    constexpr int for_each_finished_row = -90;
    constexpr int for_crowding = 30;
    constexpr int for_each_cell_in_the_way = 60;
    const int crowding = std::max(0, stack.height() - (art_picture_rows - 1));
    int mess = for_each_finished_row * floor + for_crowding * crowding * crowding;
    for (int y = art_picture_rows; y < stack.height(); ++y) {
        constexpr Stack::Row way_in = 0b0011111000;  // The columns in which new pieces appear and turn.
        mess += for_each_cell_in_the_way * (y - art_picture_rows + 1) * std::popcount(stack.row(y) & way_in);
    }
    Stack::Row roof = 0;
    for (int y = stack.height() - 1; y >= floor; --y) {
        const Stack::Row row = stack.row(y);
        const Stack::Row under = y == floor ? stack.full_row() : stack.row(y - 1);
        const Stack::Row between_walls = 1U | (row << 1U) | (1U << (row_bits + 1));
        const int row_transitions = std::popcount(between_walls ^ (between_walls >> 1U)) - 1;
        const int column_transitions = 2 * std::popcount(row & ~under);
        const int holes = std::popcount(roof & ~row);
        mess += for_each_row + for_each_hole * holes + (holes > 0 ? for_each_row_with_holes : 0) +
                for_each_row_transition * row_transitions + for_each_column_transition * column_transitions;
        roof |= row;
    }
    return mess;
}

void add_dig(Dig dig, Move move, Tetromino piece, std::vector<Dig>& digs) {
    const std::optional<Cells> cells = landing_of(dig.stack, move);
    if (!cells) return;
    dig.floor = std::min(dig.floor, std::ranges::min(*cells, {}, &Point::y).y);
    dig.stack.lock(*cells);
    // A modern game ends once these columns are filled in rows 20 or 21, where its pieces appear.
    constexpr Stack::Row under_new_pieces = 0b0001111000;
    if (((dig.stack.row(20) | dig.stack.row(21)) & under_new_pieces) != 0) return;
    if (move.type != piece) dig.held = piece;
    dig.cost = mess_of(dig.stack, dig.floor);
    digs.push_back(dig);
}

void keep_best(std::vector<Dig>& digs) {
    std::ranges::stable_sort(digs, {}, &Dig::cost);
    const auto is_same = [](const Dig& a, const Dig& b) { return a.held == b.held && a.stack == b.stack; };
    digs.erase(std::unique(digs.begin(), digs.end(), is_same), digs.end());
    digs.erase(digs.begin() + std::min<std::ptrdiff_t>(dig_width, std::ssize(digs)), digs.end());
}

}  // namespace

std::optional<Drop> dig(const PlayerView& view, int finished_rows) {
    const std::vector<Drop> drops = drops_in(view);
    const Tetromino falling = view.position.piece().type;
    std::vector<Dig> digs;
    for (std::size_t i = 0; i < drops.size(); ++i) {
        add_dig({view.field.stack(), finished_rows, view.position.held().value_or(falling), i}, drops[i].move, falling,
                digs);
    }
    if (digs.empty()) return std::nullopt;
    keep_best(digs);
    for (const Tetromino piece : view.position.preview()) {
        std::vector<Dig> next;
        for (const Dig& before : digs) {
            const auto try_move = [&](Move move) { add_dig(before, move, piece, next); };
            for_each_move(piece, try_move);
            if (before.held != piece) for_each_move(before.held, try_move);
        }
        if (next.empty()) break;
        keep_best(next);
        digs = std::move(next);
    }
    return drops[digs.front().first];
}

}  // namespace tetris::paint
