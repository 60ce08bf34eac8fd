#include "io/deal_text.hpp"

#include <algorithm>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

std::string text_of_deal(std::span<const Tetromino> deal) {
    std::string text;
    for (const Tetromino type : deal) text += letter_of(type);
    return text;
}

std::vector<Tetromino> parse_deal(std::string_view text) {
    constexpr std::size_t bag_size = all_tetrominoes.size();
    std::vector<Tetromino> deal;
    for (const char sign : text) {
        if (std::string_view(" ,\t\r\n").find(sign) != std::string_view::npos) continue;
        const auto* const type = std::ranges::find_if(all_tetrominoes, [sign](Tetromino one) {
            return sign == letter_of(one) || sign == letter_of(one) + 'a' - 'A';
        });
        if (type == all_tetrominoes.end()) {
            throw Error(tr("piece {0} of the deal is none of I, O, T, S, Z, J and L", deal.size() + 1));
        }
        if (std::ranges::count(std::span(deal).last(deal.size() % bag_size), *type) > 0) {
            throw Error(tr("piece {0} of the deal is a second {1} in its bag; each seven must hold all seven pieces",
                           deal.size() + 1, letter_of(*type)));
        }
        deal.push_back(*type);
    }
    if (deal.empty()) throw Error(tr("the deal is empty"));
    return deal;
}

}  // namespace tetris
