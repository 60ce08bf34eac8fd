// For fumen_peer.js. Reads a fumen a line, and prints its pages as JSON, with the fumen that we would write for them.

#include <iostream>

#include "game/garbage.hpp"
#include "io/deal_text.hpp"
#include "io/fumen/fumen.hpp"
#include "io/json/json.hpp"

using namespace tetris;

namespace {

Json described(const FumenPage& page) {
    std::string field;
    for (const std::optional<Block>& block : page.field.blocks()) {
        const char filled = block && block != garbage_block ? letter_of(block->type) : 'X';
        field += block ? filled : '_';
    }
    std::vector<int> cells;
    if (page.piece) {
        for (const Point cell : page.piece->cells) cells.push_back(cell.y * fumen_width + cell.x);
    }
    std::ranges::sort(cells);
    return {{"field", field},
            {"piece", page.piece ? std::string{letter_of(page.piece->type)} : ""},
            {"cells", cells},
            {"comment", page.comment},
            {"hold", page.held ? std::string{letter_of(*page.held)} : ""},
            {"queue", text_of_deal(page.queue)}};
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a tool for developers may end with the library's message.
int main() {
    for (std::string line; std::getline(std::cin, line);) {
        Json answer;
        FumenWriter writer;
        for (const FumenPage& page : parse_fumen(line)) {
            answer["pages"].push_back(described(page));
            writer.add(page);
        }
        answer["written"] = writer.text();
        std::cout << answer << '\n';
    }
}
