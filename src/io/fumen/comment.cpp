#include "io/fumen/comment.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "io/deal_text.hpp"
#include "words/text.hpp"

namespace tetris::fumen {

Comment::Comment(std::string_view text) : words_(printable(text, text.size())) {
    // Input methods type a wide space.
    for (std::size_t at = 0; (at = words_.find("\u3000", at)) != std::string::npos;) words_.erase(at, 2)[at] = ' ';
    fill_hand();
}

bool Comment::take_quiz() {
    std::string_view rest = words_;
    const auto take_pieces = [&] {
        // Not a phrase: the pieces' letters.
        const std::string_view letters = rest.substr(0, rest.find_first_not_of(" IOTSZJLiotszjl"));
        rest.remove_prefix(letters.size());
        return parse_pieces(letters);
    };
    const auto take = [&](std::string_view signs) {
        return std::ranges::all_of(signs, [&](char sign) {
            const std::size_t at = rest.find_first_not_of(' ');
            if (at == std::string_view::npos || rest[at] != sign) return false;
            rest.remove_prefix(at + 1);
            return true;
        });
    };
    if (!take("#Q=[")) return false;
    const std::vector<Tetromino> held = take_pieces();
    if (held.size() > 1 || !take("](")) return false;
    std::vector<Tetromino> queue = take_pieces();
    if (queue.size() > 1 || !take(")")) return false;
    const bool has_hand = !queue.empty();
    std::ranges::copy(take_pieces(), std::back_inserter(queue));

    held_ = held.empty() ? std::nullopt : std::optional(held[0]);
    queue_ = std::move(queue);
    if (!has_hand) play_from_hold();
    const std::size_t semicolon = rest.find(';');
    words_ = semicolon == std::string_view::npos ? "" : std::string(rest.substr(semicolon + 1));
    return true;
}

void Comment::play_from_hold() {
    if (held_) queue_.insert(queue_.begin(), *held_);
    held_.reset();
}

void Comment::fill_hand() {
    if (queue_.empty()) play_from_hold();
    while (queue_.empty()) {
        if (!take_quiz()) return;
    }
}

void Comment::spend(Tetromino type) {
    if (queue_.empty()) return;
    const bool comes_next = !held_ && queue_.size() > 1 && queue_[1] == type;
    if (queue_[0] == type) {
        queue_.erase(queue_.begin());
    } else if (held_ == type || comes_next) {
        held_ = queue_[0];
        queue_.erase(queue_.begin(), queue_.begin() + (comes_next ? 2 : 1));
    }
    fill_hand();
}

void Comment::show_on(FumenPage& page) const {
    page.held = held_;
    page.queue = queue_;
    page.comment = queue_.empty() ? words_ : "";
}

}  // namespace tetris::fumen
