#include "io/queue_pattern.hpp"

#include <algorithm>
#include <utility>

#include "io/deal_text.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

[[noreturn]] void refuse_pattern(std::string_view rest) {
    throw Error(
        tr("the pattern cannot be read at \"{0}\"; it has letters, commas and *pN, as in I,*p4", printable(rest, 20)));
}

/// Takes it from the start of `rest`.
PatternPart take_pattern_part(std::string_view& rest) {
    const std::string_view whole = rest;
    const std::size_t close = rest.front() == '[' ? rest.find(']') : 0;
    if (close == std::string_view::npos) refuse_pattern(whole);
    std::string_view letters = close == 0 ? rest.substr(0, 1) : rest.substr(1, close - 1);
    rest.remove_prefix(close + 1);
    const bool leaves_out = whole.starts_with('*') || whole.starts_with("[^");
    if (leaves_out) letters.remove_prefix(1);
    if (letters.find_first_not_of("IOTSZJLiotszjl") != std::string_view::npos) refuse_pattern(whole);

    const std::vector<Tetromino> named = parse_pieces(letters);
    PatternPart part;
    for (const Tetromino type : all_tetrominoes) {
        if ((std::ranges::count(named, type) > 0) != leaves_out) part.among.push_back(type);
    }
    if (rest.starts_with('!')) {
        part.count = part.among.size();
        rest.remove_prefix(1);
    } else if (rest.size() >= 2 && (rest[0] == 'p' || rest[0] == 'P')) {
        part.count = static_cast<std::size_t>(rest[1] - '0');
        rest.remove_prefix(2);
    }
    if (part.count < 1 || part.count > part.among.size()) refuse_pattern(whole);
    return part;
}

}  // namespace

Pattern parse_pattern(std::string_view text) {
    Pattern parts;
    for (std::size_t start = 0; (start = text.find_first_not_of(", \t")) != std::string_view::npos;) {
        text.remove_prefix(start);
        parts.push_back(take_pattern_part(text));
    }
    return parts;
}

std::vector<std::vector<Tetromino>> queues_in_pattern(std::string_view pattern) {
    const Pattern parts = parse_pattern(pattern);
    std::size_t count = 1;
    for (const PatternPart& part : parts) {
        for (std::size_t i = 0; i < part.count && count <= most_queues_in_a_pattern; ++i)
            count *= part.among.size() - i;
    }
    if (count > most_queues_in_a_pattern || pieces_in(parts) > most_pieces_in_a_pattern) {
        throw Error(tr("the pattern is over the limit of {0} queues of {1} pieces",
                       with_commas(most_queues_in_a_pattern), most_pieces_in_a_pattern));
    }
    std::vector<std::vector<Tetromino>> queues(1);
    for (const auto& [among, pieces] : parts) {
        for (std::size_t taken = 0; taken < pieces; ++taken) {
            for (const std::vector<Tetromino>& queue : std::exchange(queues, {})) {
                for (const Tetromino type : among) {
                    if (std::ranges::count(std::span(queue).last(taken), type) == 0)
                        queues.emplace_back(queue).push_back(type);
                }
            }
        }
    }
    return queues;
}

}  // namespace tetris
