// The search finds its moves and its dead ends with shifts of whole words. Here the same rules are written out a cell
// at a time, on the real engine, and the two must agree.

#include "paint/search/moves.hpp"

#include <limits>
#include <set>

#include "art/steering.hpp"
#include "paint/random_pictures.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/mapping.hpp"
#include "support.hpp"
#include "tetris/game/rules.hpp"

using namespace tetris;

namespace {

/// A state of the search, unpacked: the whole field, and what each of its rows is for.
struct LabelledField {
    static constexpr int scaffold = -1;

    const paint::Target* target;
    Stack stack{art_field_width, art_field_rows};
    std::vector<int> picture_rows;  ///< For each row of the stack: the row of the picture that it becomes, or scaffold.

    LabelledField(const paint::Target& painted, const paint::State& state) : target(&painted) {
        for (int y = 0; y < state.base; ++y) {
            add_row(true);
            for (int x = 0; x < art_field_width; ++x) {
                if (must_fill({x, y})) stack.fill({x, y});
            }
        }
        for (int bit = 0; bit < art_field_width * paint::window_rows; ++bit) {
            if ((state.cells >> bit & 1U) == 0) continue;
            const int y = bit / art_field_width;
            while (rows() <= state.base + y) add_row(state.is_kept(rows() - state.base));
            stack.fill({bit % art_field_width, state.base + y});
        }
    }

    [[nodiscard]] paint::State packed() const {
        const int base = finished_rows();
        paint::State state{.base = static_cast<std::uint8_t>(base)};
        for (int y = base; y < rows(); ++y) {
            state.cells |= paint::Bits{stack.row(y)} << (art_field_width * (y - base));
            if (is_kept(y)) state.kept |= 1U << (y - base);
        }
        return state;
    }

    void add_row(bool kept) {
        picture_rows.push_back(kept ? rows() - static_cast<int>(std::ranges::count(picture_rows, scaffold)) : scaffold);
    }
    void lock(const Cells& cells) {
        const RowSet cleared = stack.lock(cells);
        for (int y = rows() - 1; y >= 0; --y) {
            if ((cleared >> y & 1U) != 0) picture_rows.erase(picture_rows.begin() + y);
        }
    }

    [[nodiscard]] int rows() const { return static_cast<int>(picture_rows.size()); }
    [[nodiscard]] bool is_kept(int y) const { return y < rows() && picture_rows[y] != scaffold; }
    [[nodiscard]] int color_at(Point at) const {
        return is_kept(at.y) ? target->color_at({at.x, picture_rows[at.y]}) : 0;
    }
    [[nodiscard]] bool must_fill(Point at) const { return !is_kept(at.y) || color_at(at) != 0; }
    [[nodiscard]] bool is_needed(Point at) const { return must_fill(at) && !stack.filled(at); }

    [[nodiscard]] int finished_rows() const {
        for (int y = 0;; ++y) {
            for (int x = 0; x < art_field_width; ++x) {
                if (!is_kept(y) || is_needed({x, y})) return y;
            }
        }
    }

    /// The colour of the piece's cells in kept rows, or 0 if it has none. Empty if it may not leave them.
    [[nodiscard]] std::optional<int> color_left_by(Tetromino type, const Cells& cells) const {
        int color = 0;
        for (const Point at : cells) {
            if (!is_kept(at.y)) continue;
            if (color_at(at) == 0 || (color != 0 && color != color_at(at))) return std::nullopt;
            if ((target->cells[{at.x, picture_rows[at.y]}].pieces & paint::only(type)) == 0) return std::nullopt;
            color = color_at(at);
        }
        return color;
    }

    /// Whether a cell that stays for ever would lie over one that still has to be filled.
    [[nodiscard]] bool is_spoilt_by(const Cells& cells) const {
        for (const Point at : cells) {
            for (Point under = at; is_kept(at.y) && under.y >= 0; --under.y) {
                if (is_needed(under) && std::ranges::count(cells, under) == 0) return true;
            }
        }
        return false;
    }
};

/// Piece, direction, x and colour of a move; cells, base and kept rows after it.
using Outcome = std::array<std::uint64_t, 7>;

Outcome outcome_of(const paint::Move& move, const paint::State& state) {
    return {
        static_cast<std::uint64_t>(move.type), move.direction, move.x, move.color, state.cells, state.base, state.kept};
}

/// Where the player's own steering takes the piece, if that is where the move asks for and inside the window.
std::optional<Cells> landing_of(const LabelledField& field, const paint::Move& move) {
    static const Rules rules = contest_rules(1);
    const Piece start = rules.spawn(move.type);
    if (!contest_rotation().fits(field.stack, start)) return std::nullopt;
    const Piece end = steer(field.stack, start, move.entry()).end;
    if (end.direction != move.direction || end.pivot.x != move.x) return std::nullopt;
    const Cells cells = contest_rotation().cells(end);
    const int base = field.finished_rows();
    for (const Point at : cells) {
        if (at.y < base || at.y >= base + paint::window_rows) return std::nullopt;
        // In the top rows a piece can slide under a cell. The search does without such moves.
        for (int y = at.y; y < art_field_rows; ++y) {
            if (field.stack.filled({at.x, y})) return std::nullopt;
        }
    }
    return cells;
}

/// Tries both labels for each row that the piece is the first to touch.
void add_outcomes(LabelledField field, paint::Move move, const Cells& cells, std::multiset<Outcome>& outcomes) {
    if (field.rows() <= std::ranges::max(cells, {}, &Point::y).y) {
        for (const bool kept : {false, true}) {
            LabelledField labelled = field;
            labelled.add_row(kept);
            add_outcomes(labelled, move, cells, outcomes);
        }
        return;
    }
    const std::optional<int> color = field.color_left_by(move.type, cells);
    if (!color || field.is_spoilt_by(cells)) return;
    if (field.target->free_colors) move.color = static_cast<std::uint8_t>(*color);
    field.lock(cells);
    outcomes.insert(outcome_of(move, field.packed()));
}

/// Each piece in each direction that does not repeat an earlier one.
std::vector<Piece> distinct_pieces() {
    std::vector<Piece> pieces;
    for (const Tetromino type : all_tetrominoes) {
        for (Piece piece{type}; piece.direction < 4; ++piece.direction) {
            if (piece.direction > 0 && contest_rotation().cells(piece) == contest_rotation().cells({type})) break;
            pieces.push_back(piece);
        }
    }
    return pieces;
}

std::multiset<Outcome> naive_outcomes(const LabelledField& field) {
    std::multiset<Outcome> outcomes;
    for (const Piece& piece : distinct_pieces()) {
        for (std::uint8_t x = 0; x < art_field_width; ++x) {
            const paint::Move move{piece.type, static_cast<std::uint8_t>(piece.direction), x};
            if (const std::optional<Cells> cells = landing_of(field, move)) add_outcomes(field, move, *cells, outcomes);
        }
    }
    return outcomes;
}

/// Tiles the cells that are needed up to the highest kept row, by trying every piece in every position.
class NaiveJigsaw {
public:
    explicit NaiveJigsaw(const LabelledField& field) : field_(field), base_(field.finished_rows()), top_(field.rows()) {
        while (top_ > base_ && !field.is_kept(top_ - 1)) --top_;
        open_ = Grid<int>(art_field_width, top_);
        open_.for_each([&](Point at, int) { open_[at] = field.is_needed(at) ? 1 : 0; });
    }

    [[nodiscard]] std::ptrdiff_t open_cells() const { return std::ranges::count(open_, 1); }

    bool solve() {
        const auto first = static_cast<int>(std::ranges::find(open_, 1) - open_.begin());
        const Point at{first % art_field_width, first / art_field_width};
        if (at.y == top_) return true;
        static const std::vector<Piece> pieces = distinct_pieces();
        for (const Piece& piece : pieces) {
            for (const Point own : contest_rotation().cells(piece)) {
                const Cells cells = contest_rotation().cells(piece.moved(at.x - own.x, at.y - own.y));
                if (!fits(cells) || !rests(cells) || !field_.color_left_by(piece.type, cells)) continue;
                mark(cells, 0);
                if (solve()) return true;
                mark(cells, 1);
            }
        }
        return false;
    }

private:
    /// Over the jigsaw there is always room.
    [[nodiscard]] bool fits(const Cells& cells) const {
        return std::ranges::all_of(cells, [&](Point at) {
            const bool in_window =
                at.x >= 0 && at.x < art_field_width && at.y >= base_ && at.y < base_ + paint::window_rows;
            return in_window && (at.y >= top_ || open_[at] == 1);
        });
    }
    /// On the floor, or on a cell of another piece that is or will be there.
    [[nodiscard]] bool rests(const Cells& cells) const {
        return std::ranges::any_of(cells, [&](Point at) {
            const Point under{at.x, at.y - 1};
            return under.y < 0 || (field_.must_fill(under) && std::ranges::count(cells, under) == 0);
        });
    }
    void mark(const Cells& cells, int open) {
        for (const Point at : cells) {
            if (at.y < top_) open_[at] = open;
        }
    }

    const LabelledField& field_;
    int base_;
    int top_;
    Grid<int> open_;
};

/// By turns low and tall, of every outline, and with mapped and free colours.
paint::Target varied_target(Random& random, int number) {
    const int rows = number % 3 == 0 ? random.between(19, art_field_rows) : random.between(2, 6);
    paint::Target target = test::random_target(random, static_cast<test::Silhouette>(number % 4), rows, 1 + number % 6);
    target.free_colors = number % 5 == 0;
    if (!target.free_colors) {
        return paint::with_mapping(target, paint::promising_mappings(target, paint::free_weights(), 1).front());
    }
    for (auto& cell : target.cells) cell.pieces = paint::any_piece;
    return target;
}

/// Paints the top rows of random pictures, mostly well and sometimes at random, so that rows get cleared and finished
/// but ugly states come up too. Calls `visit(problem, state, successors)` before each move.
template <class Visitor>
void for_each_state_on_walks(int walks, const Visitor& visit) {
    Random random(17);
    for (int walk = 0; walk < walks; ++walk) {
        const paint::Problem problem(varied_target(random, walk));
        const paint::Estimator estimator(problem, paint::free_weights());
        paint::State state{.base = static_cast<std::uint8_t>(std::max(0, problem.target().rows() - 6))};
        std::vector<paint::Successor> successors;
        for (int step = 0; step < 30 && !problem.is_solved(state); ++step) {
            CAPTURE(walk, step);
            paint::find_successors(problem, state, successors);
            visit(problem, state, successors);
            std::erase_if(successors, [&](const auto& next) { return !can_be_finished(problem, next.state, state); });
            if (successors.empty()) break;
            const auto score = [&](const paint::Successor& next) { return estimator.outlook(next.state).pieces; };
            state = random.percent(15) ? successors[random.below(static_cast<int>(successors.size()))].state
                                       : std::ranges::min_element(successors, {}, score)->state;
        }
    }
}

}  // namespace

TEST_CASE("The search's moves are the engine's hard drops that spoil nothing") {
    int finishing_a_row = 0;
    int in_the_way_in = 0;
    for_each_state_on_walks(120, [&](const paint::Problem& problem, const paint::State& state, const auto& successors) {
        const LabelledField field(problem.target(), state);
        std::multiset<Outcome> found;
        for (const paint::Successor& next : successors) {
            found.insert(outcome_of(next.move, next.state));
            finishing_a_row += next.state.base > state.base ? 1 : 0;
        }
        REQUIRE(found == naive_outcomes(field));
        in_the_way_in += field.rows() > art_picture_rows ? 1 : 0;
    });
    CHECK(finishing_a_row > 100);
    CHECK(in_the_way_in > 100);
}

TEST_CASE("A state is a dead end if no pieces can tile what is needed up to its highest kept row") {
    int alive = 0;
    int dead = 0;
    int given_up = 0;
    for_each_state_on_walks(40, [&](const paint::Problem& problem, const paint::State& parent, const auto& successors) {
        for (const paint::Successor& next : successors) {
            const LabelledField field(problem.target(), next.state);
            NaiveJigsaw jigsaw(field);
            // Trying everything takes minutes on a large one.
            if (jigsaw.open_cells() > 20) continue;
            const bool has_tiling = jigsaw.solve();
            ++(has_tiling ? alive : dead);
            REQUIRE(can_be_finished(problem, next.state, parent, std::numeric_limits<int>::max()) == has_tiling);
            // With its usual few steps the search may miss a tiling, but it never invents one.
            if (can_be_finished(problem, next.state, parent) == has_tiling) continue;
            REQUIRE(has_tiling);
            ++given_up;
        }
    });
    CHECK(alive > 1000);
    CHECK(dead > 1000);
    CHECK(given_up < alive / 100);
}
