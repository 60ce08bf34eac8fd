#include "bot/planner.hpp"

#include <algorithm>
#include <bit>

#include "game/placements.hpp"

namespace tetris::bot {
namespace {

/// Looking further ahead costs time and changes little.
constexpr int most_pieces = 7;

/// A sequence of placements, known by where it starts and what it leaves.
struct Line {
    Position position;
    int rewards = 0;
    std::optional<Plan> first;
};

/// One more placement after a line. Thousands are rated on a bare stack, and only the best are then played.
struct Extension {
    int value = 0;
    int order = 0;  ///< Breaks ties, so that every platform plays the same game.
    const Line* line = nullptr;
    Plan plan;
};

void add_placements(const Line& line, const Position& position, bool hold_first, std::vector<Extension>& extensions) {
    const Rules& rules = position.rules();
    for_each_hard_drop(rules, position.field().stack(), position.piece(), [&](const Piece& landing) {
        Stack stack = position.field().stack();
        const int cleared = std::popcount(stack.lock(rules.rotation->cells(landing)));
        extensions.push_back({line.rewards + reward_for(cleared, stack) + value_of(rules, stack),
                              static_cast<int>(extensions.size()), &line, Plan{hold_first, landing}});
    });
}

void extend(const Line& line, std::vector<Extension>& extensions) {
    if (line.position.ending()) return;
    add_placements(line, line.position, false, extensions);
    Position swapped = line.position;
    if (swapped.hold() && !swapped.ending() && swapped.piece().type != line.position.piece().type) {
        add_placements(line, swapped, true, extensions);
    }
}

Line followed(Line line, const Plan& plan) {
    if (plan.hold_first) line.position.hold();
    const int cleared = line.position.place(plan.landing).lines;
    line.rewards += reward_for(cleared, line.position.field().stack());
    line.first = line.first.value_or(plan);
    return line;
}

std::vector<Line> best_lines(std::vector<Extension>& extensions, std::size_t width) {
    const auto sorted_end = extensions.begin() + static_cast<std::ptrdiff_t>(std::min(extensions.size(), 3 * width));
    std::ranges::partial_sort(extensions, sorted_end, {},
                              [](const Extension& e) { return std::pair(-e.value, e.order); });
    std::vector<Line> lines;
    lines.reserve(width);
    for (auto extension = extensions.begin(); extension != sorted_end && lines.size() < width; ++extension) {
        Line line = followed(*extension->line, extension->plan);
        const auto is_twin = [&](const Line& other) {
            return other.position.held() == line.position.held() &&
                   other.position.field().stack() == line.position.field().stack();
        };
        if (std::ranges::none_of(lines, is_twin)) lines.push_back(std::move(line));
    }
    return lines;
}

int pieces_to_plan(const Position& position) {
    const Rules& rules = position.rules();
    const int in_view = std::min(most_pieces, 1 + static_cast<int>(position.preview().size()));
    // Filling the hold takes a piece from the queue, and all lines must stay the same length.
    const int reserve = rules.hold && !position.held() && in_view > 1 ? 1 : 0;
    const int pieces_left = rules.limits.pieces ? *rules.limits.pieces - position.tally().pieces : most_pieces;
    return std::min(in_view - reserve, pieces_left);
}

}  // namespace

std::optional<Plan> plan_move(const Position& position, int width) {
    std::vector<Line> lines{{position.as_seen()}};
    std::vector<Extension> extensions;
    for (int depth = pieces_to_plan(position); depth > 0; --depth) {
        extensions.clear();
        for (const Line& line : lines) extend(line, extensions);
        if (extensions.empty()) break;
        lines = best_lines(extensions, static_cast<std::size_t>(width));
    }
    return lines.front().first;
}

}  // namespace tetris::bot
