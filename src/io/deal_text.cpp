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

std::vector<Tetromino> parse_pieces(std::string_view text) {
    std::vector<Tetromino> pieces;
    for (const char sign : text) {
        if (std::string_view(" ,\t\r\n").find(sign) != std::string_view::npos) continue;
        const auto type = std::ranges::find_if(all_tetrominoes, [sign](Tetromino one) {
            return sign == letter_of(one) || sign == letter_of(one) + 'a' - 'A';
        });
        if (type == all_tetrominoes.end()) {
            throw Error(tr("piece {0} of the deal is none of I, O, T, S, Z, J and L", pieces.size() + 1));
        }
        pieces.push_back(*type);
    }
    return pieces;
}

std::vector<Tetromino> parse_deal(std::string_view text) {
    std::vector<Tetromino> deal = parse_pieces(text);
    for (std::size_t i = 0; i < deal.size(); ++i) {
        if (std::ranges::count(std::span(deal).first(i).last(i % all_tetrominoes.size()), deal[i]) > 0) {
            throw Error(tr("piece {0} of the deal is a second {1} in its bag; each seven must hold all seven pieces",
                           i + 1, letter_of(deal[i])));
        }
    }
    if (deal.empty()) throw Error(tr("the deal is empty"));
    return deal;
}

}  // namespace tetris
