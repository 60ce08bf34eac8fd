#include "bot/lesson_solver.hpp"

#include <algorithm>
#include <set>

#include "bot/perfect_clear.hpp"
#include "game/placements.hpp"

namespace tetris::bot {
namespace {

constexpr std::size_t most_moves_ahead = 100;
constexpr int most_deals_tried = 50;

bool covers(const Rules& rules, const Piece& piece, const Cells& cells) {
    return std::ranges::is_permutation(rules.rotation->cells(piece), cells);
}

/// How the piece in play can come to rest on these cells: spun in if that clears lines, and else as plainly as may be.
std::optional<RouteSearch::Landing> landing_on(const Position& position, const Cells& cells) {
    const Rules& rules = position.rules();
    const Stack& stack = position.field().stack();
    if (!stack.fits(cells) || stack.drop_distance(cells) > 0) return std::nullopt;
    const Piece start = entering(rules, stack, position.piece().type);
    std::vector landings = RouteSearch(rules, stack, start, RouteSearch::Keys::taps_and_soft_drop).landings();
    std::erase_if(landings, [&](const RouteSearch::Landing& landing) { return !covers(rules, landing.piece, cells); });
    if (landings.empty()) return std::nullopt;
    const auto [plainest, most_spun] = std::ranges::minmax(landings, {}, &RouteSearch::Landing::spin);
    return Stack(stack).lock(cells) != 0 ? most_spun : plainest;
}

/// A depth-first search through the orders in which the outlines can be filled.
class LessonSearch {
public:
    explicit LessonSearch(const ReportProgress& report) : report_(report) {}

    bool finds_way(const LessonState& state, const Position& position) {
        if (state.is_done(position) || moves.size() == most_moves_ahead) return true;
        if (state.is_at_end(position) || !is_new(state, position)) return false;
        report_(0);
        const LessonStep places = places_to_try(state, position);
        if (finds_way_with_piece(state, position, places)) return true;
        Position swapped = position;
        return swapped.hold() && state.coming(swapped) >= 0 && finds_way_with_piece(state, swapped, places);
    }

    std::vector<LessonMove> moves;

private:
    /// Many orders lead to the same position, which need fail only once.
    bool is_new(const LessonState& state, const Position& position) {
        const Tally& tally = position.tally();
        std::vector<std::int64_t> key{state.placed(), static_cast<std::int64_t>(state.clears_made()),
                                      tally.clears_in_a_row, tally.best_combo,
                                      position.held() ? number_of(*position.held()) : 0};
        const Stack& stack = position.field().stack();
        for (int y = 0; y < stack.height(); ++y) key.push_back(stack.row(y));
        return seen_.insert(std::move(key)).second;
    }

    [[nodiscard]] LessonStep places_to_try(const LessonState& state, const Position& position) const {
        const auto wanted = std::span(state.lesson().goal.clears).subspan(state.clears_made());
        if (!state.open_outlines().empty() || wanted.empty() || !wanted.front().is_perfect)
            return state.open_outlines();
        const std::vector<ClearStep> way = find_perfect_clear(position, state.coming(position), report_);
        return way.empty() ? LessonStep() : LessonStep{{{way.front().type}, way.front().cells}};
    }

    bool finds_way_with_piece(const LessonState& state, const Position& position, const LessonStep& places) {
        for (const auto& [block, cells] : places) {
            const auto landing = block.type == position.piece().type ? landing_on(position, cells) : std::nullopt;
            if (!landing) continue;
            Position after = position;
            LessonState next = state;
            next.on_lock(block.type, cells, after.place(landing->piece, landing->spin));
            if (const std::optional<Arrangement> last = next.with_last_piece(after)) after.arrange(*last);
            moves.push_back({block.type, cells, landing->spin});
            if (finds_way(next, after)) return true;
            moves.pop_back();
        }
        return false;
    }

    const ReportProgress& report_;
    std::set<std::vector<std::int64_t>> seen_;
};

}  // namespace

std::vector<LessonMove> solve_lesson(const LessonState& state, const Position& position, const ReportProgress& report) {
    LessonSearch search(report);
    search.finds_way(state, position);
    return std::move(search.moves);
}

std::vector<LessonMove> solution_of(const Lesson& lesson, const ReportProgress& report) {
    const Rules rules = lesson.setup().rules();
    Position position(rules, rules.empty_field(), Dealer(rules, 0));
    position.arrange(lesson.start);
    return solve_lesson(LessonState(std::make_shared<const Lesson>(lesson)), position, report);
}

std::optional<Route> route_for(const LessonMove& move, const Position& position) {
    const Rules& rules = position.rules();
    const Stack& stack = position.field().stack();
    if (position.spin() == move.spin && covers(rules, position.piece(), move.cells)) return Route();
    if (move.spin == Spin::none) {
        RouteSearch from_above(rules, stack, position.piece(), RouteSearch::Keys::taps_and_das);
        if (std::optional<Route> route = from_above.route_over(move.cells)) return route;
    }
    RouteSearch search(rules, stack, position.piece(), RouteSearch::Keys::taps_and_soft_drop);
    for (const RouteSearch::Landing& landing : search.landings()) {
        if (landing.spin == move.spin && covers(rules, landing.piece, move.cells)) return search.route_to(landing.step);
    }
    return std::nullopt;
}

Lesson dealt_lesson(Lesson lesson, std::uint64_t seed, const ReportProgress& report) {
    Random random(seed);
    for (int deal = 0; deal < most_deals_tried && lesson.is_drill(); ++deal) {
        lesson.start.queue = draw_queue(lesson.bags, random);
        if (!solution_of(lesson, report).empty()) break;
        if (!lesson.may_be_mirrored) continue;
        if (Lesson image = mirrored(lesson); !solution_of(image, report).empty()) return image;
    }
    return lesson;
}

}  // namespace tetris::bot
