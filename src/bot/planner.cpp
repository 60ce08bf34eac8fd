#include "bot/planner.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "game/placements.hpp"
#include "game/route_search.hpp"

namespace tetris::bot {
namespace {

/// A node of the beam search: the position after some placements, their rewards, and the first of them.
struct SearchNode {
    Position position;
    int rewards = 0;
    std::optional<Plan> first;
};

/// One more placement after a node. Thousands are rated on a bare stack, and only the best are then played.
struct Extension {
    int value = 0;
    int order = 0;  ///< Breaks ties, so that every platform plays the same game.
    const SearchNode* node = nullptr;
    Plan plan;
};

int misjudgement(const Position& position, const Skill& skill, int order) {
    if (skill.sloppiness == 0) return 0;
    // The error is drawn from the state of the game, so that it is the same on every machine.
    const auto chance = scrambled(static_cast<std::uint64_t>(position.tally().score * 1024 + order));
    return static_cast<int>(chance % static_cast<std::uint64_t>(skill.sloppiness));
}

void add_placements(const SearchNode& node, const Position& position, bool hold_first, const Skill& skill,
                    std::vector<Extension>& extensions) {
    const Rules& rules = position.rules();
    const auto add = [&](const Piece& landing, Spin spin = Spin::none) {
        Stack stack = position.field().stack();
        const RowSet rows = stack.lock(rules.rotation->cells(landing));
        const Clear clear = Tally(position.tally()).count_lock(rules, rows, spin, stack);
        const int rising = std::max(0, position.garbage().waiting() - attack_of(clear));
        const int order = static_cast<int>(extensions.size());
        const int value = reward_for(skill.style, landing.type, clear, position.tally().last_clear_was_hard) +
                          value_of(skill.style, rules, stack, rising) + misjudgement(position, skill, order);
        extensions.push_back({node.rewards + value, order, &node, Plan{hold_first, landing, spin}});
    };
    if (skill.style != Style::spins) {
        for_each_hard_drop(rules, position.field().stack(), position.piece(), add);
        return;
    }
    RouteSearch moves(rules, position.field().stack(), position.piece(), RouteSearch::Keys::taps_and_soft_drop);
    for (const RouteSearch::Landing& landing : moves.landings()) add(landing.piece, landing.spin);
}

void extend(const SearchNode& node, const Skill& skill, std::vector<Extension>& extensions) {
    if (node.position.ending()) return;
    add_placements(node, node.position, false, skill, extensions);
    Position swapped = node.position;
    if (swapped.hold() && !swapped.ending() && swapped.piece().type != node.position.piece().type) {
        add_placements(node, swapped, true, skill, extensions);
    }
}

SearchNode followed(SearchNode node, const Plan& plan, Style style) {
    if (plan.hold_first) node.position.hold();
    const bool had_chain = node.position.tally().last_clear_was_hard;
    node.rewards += reward_for(style, plan.landing.type, node.position.place(plan.landing, plan.spin), had_chain);
    node.first = node.first.value_or(plan);
    return node;
}

std::vector<SearchNode> best_nodes(std::vector<Extension>& extensions, const Skill& skill) {
    const auto width = static_cast<std::size_t>(skill.width);
    // Repeats are dropped below, so three times the width are sorted, to have enough left.
    const auto sorted_end = extensions.begin() + static_cast<std::ptrdiff_t>(std::min(extensions.size(), 3 * width));
    std::ranges::partial_sort(extensions, sorted_end, {},
                              [](const Extension& e) { return std::pair(-e.value, e.order); });
    std::vector<SearchNode> nodes;
    nodes.reserve(width);
    for (auto extension = extensions.begin(); extension != sorted_end && nodes.size() < width; ++extension) {
        SearchNode node = followed(*extension->node, extension->plan, skill.style);
        const auto is_twin = [&](const SearchNode& other) {
            return other.position.held() == node.position.held() &&
                   other.position.field().stack() == node.position.field().stack();
        };
        if (std::ranges::none_of(nodes, is_twin)) nodes.push_back(std::move(node));
    }
    return nodes;
}

int pieces_to_plan(const Position& position, int most_pieces) {
    const Rules& rules = position.rules();
    const int in_view = std::min(most_pieces, 1 + static_cast<int>(position.preview().size()));
    // Filling the hold takes a piece from the queue, and all nodes must stay equally deep.
    const int reserve = rules.hold && !position.held() && in_view > 1 ? 1 : 0;
    const int pieces_left = rules.limits.pieces ? *rules.limits.pieces - position.tally().pieces : most_pieces;
    return std::min(in_view - reserve, pieces_left);
}

/// The presses that bring the piece over a landing that `for_each_hard_drop` gave.
std::vector<Button> buttons_to_reach(Position position, const Piece& landing, bool hold_first) {
    std::vector<Button> buttons;
    if (hold_first && position.hold()) buttons.push_back(Button::hold);
    while (position.piece().direction != landing.direction && position.turn(Turn::clockwise)) {
        buttons.push_back(Button::turn);
    }
    const int distance = landing.pivot.x - position.piece().pivot.x;
    buttons.insert(buttons.end(), std::abs(distance), distance < 0 ? Button::left : Button::right);
    return buttons;
}

}  // namespace

Style style_for(const Rules& rules) {
    if (rules.dig_rows > 0) return Style::any_lines;
    const bool has_time_to_spin = !rules.failed_falls_to_lock && rules.lock_delay >= Milliseconds(300) &&
                                  rules.drop_interval.value_or(Milliseconds(1000)) >= Milliseconds(100);
    return rules.score.spins_and_chains && has_time_to_spin ? Style::spins : Style::four_lines;
}

std::optional<Plan> plan_move(const Position& position, const Skill& skill) {
    std::vector<SearchNode> nodes{{position.as_seen()}};
    std::vector<Extension> extensions;
    for (int depth = pieces_to_plan(position, skill.depth); depth > 0; --depth) {
        extensions.clear();
        for (const SearchNode& node : nodes) extend(node, skill, extensions);
        if (extensions.empty()) break;
        nodes = best_nodes(extensions, skill);
    }
    return nodes.front().first;
}

std::vector<Button> route_of(const Plan& plan, Position position, Style style) {
    if (style != Style::spins) return buttons_to_reach(position, plan.landing, plan.hold_first);
    if (plan.hold_first) position.hold();
    RouteSearch moves(position.rules(), position.field().stack(), position.piece(),
                      RouteSearch::Keys::taps_and_soft_drop);
    std::vector<Button> route;
    for (const RouteSearch::Landing& landing : moves.landings()) {
        if (landing.piece == plan.landing && landing.spin == plan.spin)
            route = buttons_of(moves.route_to(landing.step));
    }
    if (plan.hold_first) route.insert(route.begin(), Button::hold);
    return route;
}

}  // namespace tetris::bot
