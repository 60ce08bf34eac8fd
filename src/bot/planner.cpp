#include "bot/planner.hpp"

#include <algorithm>
#include <bit>

#include "bot/evaluation.hpp"
#include "game/placements.hpp"

namespace tetris::bot {
namespace {

/// Looking further ahead costs time and changes little.
constexpr std::size_t most_pieces = 7;

/// A sequence of placements, known by where it starts and what it leaves.
struct Line {
    Stack stack;
    std::optional<Tetromino> held;
    std::size_t next = 0;  ///< In the queue.
    int rewards = 0;
    std::optional<Plan> first;
};

/// One more placement after a line. Its stack is built again only if it is chosen.
struct Extension {
    int value = 0;
    int order = 0;  ///< Breaks ties, so that every platform plays the same game.
    const Line* line = nullptr;
    Plan plan;
};

class Planner {
public:
    explicit Planner(const Game& game) : game_(game), rules_(game.rules()), queue_{game.piece().type} {
        std::copy_n(game.position().preview().begin(), std::min(game.position().preview().size(), most_pieces - 1),
                    std::back_inserter(queue_));
    }

    std::optional<Plan> plan(std::size_t width) {
        std::vector<Line> lines{{game_.field().stack(), game_.position().held()}};
        // Filling the hold takes a piece from the queue, and all lines must stay the same length.
        const std::size_t reserve = rules_.hold && !game_.position().held() && queue_.size() > 1 ? 1 : 0;
        const int pieces_left = rules_.limits.pieces ? *rules_.limits.pieces - game_.tally().pieces : int{most_pieces};
        for (auto depth = std::min<std::size_t>(queue_.size() - reserve, pieces_left); depth > 0; --depth) {
            extensions_.clear();
            for (const Line& line : lines) extend(line);
            if (extensions_.empty()) break;
            lines = best_lines(width);
        }
        return lines.front().first;
    }

private:
    void extend(const Line& line) {
        const Tetromino next = queue_[line.next];
        try_placements(line, line.first ? entering(rules_, line.stack, next) : game_.piece(), false);
        if (!(line.first ? rules_.hold : game_.position().can_hold()) || (!line.held && line.next + 1 == queue_.size()))
            return;
        const Tetromino other = line.held ? *line.held : queue_[line.next + 1];
        if (other != next) try_placements(line, entering(rules_, line.stack, other), true);
    }

    void try_placements(const Line& line, const Piece& start, bool hold_first) {
        for_each_hard_drop(rules_, line.stack, start, [&](const Piece& landing) {
            const Plan plan{hold_first, landing};
            const Line after = followed(line, plan);
            extensions_.push_back(
                {after.rewards + value_of(rules_, after.stack), static_cast<int>(extensions_.size()), &line, plan});
        });
    }

    [[nodiscard]] Line followed(Line line, const Plan& plan) const {
        const Tetromino dealt = queue_[line.next++];
        if (plan.hold_first && !std::exchange(line.held, dealt)) ++line.next;
        const int cleared = std::popcount(line.stack.lock(rules_.rotation->cells(plan.landing)));
        line.rewards += reward_for(cleared, line.stack);
        line.first = line.first.value_or(plan);
        return line;
    }

    std::vector<Line> best_lines(std::size_t width) {
        const auto sorted_end =
            extensions_.begin() + static_cast<std::ptrdiff_t>(std::min(extensions_.size(), 3 * width));
        std::ranges::partial_sort(extensions_, sorted_end, {},
                                  [](const Extension& e) { return std::pair(-e.value, e.order); });
        std::vector<Line> lines;
        for (auto extension = extensions_.begin(); extension != sorted_end && lines.size() < width; ++extension) {
            const Line line = followed(*extension->line, extension->plan);
            const auto is_twin = [&](const Line& other) {
                return other.held == line.held && other.stack == line.stack;
            };
            if (std::ranges::none_of(lines, is_twin)) lines.push_back(line);
        }
        return lines;
    }

    const Game& game_;
    const Rules& rules_;
    std::vector<Tetromino> queue_;  ///< The falling piece first.
    std::vector<Extension> extensions_;
};

}  // namespace

std::optional<Plan> plan_move(const Game& game, int width) {
    return Planner(game).plan(static_cast<std::size_t>(width));
}

}  // namespace tetris::bot
