#include "bot/perfect_clear.hpp"

#include <set>

#include "core/random.hpp"
#include "game/placements.hpp"
#include "io/fumen/fumen.hpp"
#include "io/queue_pattern.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

/// Every resting place under `rows`, by the game's own moves, a row at a time.
std::set<std::uint64_t> landings_by_the_engine(const Rules& rules, const Stack& stack, Tetromino type, int rows) {
    std::set<std::uint64_t> found;
    std::vector<Piece> reached{rules.spawn(type).moved(0, rows + 4 - rules.visible_rows)};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Button button : {Button::left, Button::right, Button::soft_drop, Button::turn, Button::turn_back}) {
            const std::optional<Turned> moved = after_press(rules, stack, reached[i], button);
            if (moved && std::ranges::count(reached, moved->piece) == 0) reached.push_back(moved->piece);
        }
        const Cells cells = rules.rotation->cells(reached[i]);
        if (stack.drop_distance(cells) > 0 || std::ranges::max(cells, {}, &Point::y).y >= rows) continue;
        std::uint64_t bits = 0;
        for (const Point cell : cells) bits |= std::uint64_t{1} << (10 * cell.y + cell.x);
        found.insert(bits);
    }
    return found;
}

}  // namespace

TEST_CASE("The finder reaches just the places that the game's own moves do") {
    Random random(1);
    for (int round = 0; round < 140; ++round) {
        const Rules rules = round % 10 == 0 ? classic_rules() : modern_rules();
        const int rows = random.between(2, 6);
        Stack stack(10, 40);
        for (int cell = 0; cell < 10 * rows; ++cell) {
            if (cell % 10 != round % 10 && random.percent(30)) stack.fill({cell % 10, cell / 10});
        }
        const Tetromino type = all_tetrominoes[round % 7];
        const std::vector<std::uint64_t> found = bot::LowField::of(stack, rows)->landings(rules, type);
        CHECK(std::set(found.begin(), found.end()) == landings_by_the_engine(rules, stack, type, rows));
    }
}

TEST_CASE("The finder gives the figures that solution-finder publishes") {
    const auto count = [](std::string_view fumen, std::string_view pattern, int lines = 4) {
        const bot::LowField field = bot::LowField::of(parse_fumen(fumen).front().field.stack(), lines).value();
        return bot::count_perfect_clears(field, queues_in_pattern(pattern), [](double /*done*/) {});
    };
    CHECK(count("v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4") == 514);
    CHECK(count("v115@9gE8EeF8DeG8CeF8NeAgH", "I,*p4") == 711);
    CHECK(count("v115@pgC8CeE8FeC8EeH8BeG8BeF8FeD8JeAgH", "L,T,J,I,*p3", 6) == 20);
}

TEST_CASE("A pattern stands for each order of its pieces, and a wrong or huge one is refused") {
    CHECK(queues_in_pattern("I, *p4").size() == 840);
    CHECK(queues_in_pattern("[sz]!,[^T],*").size() == 84);
    CHECK(queues_in_pattern("TIO") == queues_in_pattern("T,I,O"));
    for (const char* const wrong : {"*p8", "*p", "[SZ", "[]", "T,X", "*p0", "[SZ]p3"})
        CHECK_REFUSED(queues_in_pattern(wrong), "cannot be read");
    CHECK_REFUSED(queues_in_pattern("*p7,*p4"), "1,000,000");
}
