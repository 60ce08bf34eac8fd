#include "game/dealer.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "game/placements.hpp"

namespace tetris {
namespace {

/// The stack's height, and then its holes. Less is better for the player.
using Harm = std::pair<int, int>;

Harm harm_of(const Stack& stack) {
    int gaps = 0;
    Stack::Row roof = 0;
    for (int y = stack.height() - 1; y >= 0; --y) {
        gaps += std::popcount(roof & ~stack.row(y));
        roof |= stack.row(y);
    }
    return {stack.height(), gaps};
}

/// The piece whose best placement is the worst, as in Hatetris.
Tetromino most_hated(const Rules& rules, const Stack& stack) {
    const auto least_harm = [&](Tetromino type) {
        Harm least{std::numeric_limits<int>::max(), 0};
        for_each_hard_drop(rules, stack, rules.spawn(type), [&](const Piece& landed) {
            Stack after = stack;
            after.lock(rules.rotation->cells(landed));
            least = std::min(least, harm_of(after));
        });
        return least;
    };
    // Ties go to the first, so the awkward pieces lead.
    using enum Tetromino;
    return std::ranges::max({S, Z, O, I, L, J, T}, {}, least_harm);
}

}  // namespace

Dealer::Dealer(const Rules& rules, std::uint64_t seed) : random_(std::in_place, seed) {
    // A hateful choice depends on the field to come, so there is nothing to show.
    if (rules.dealing == Dealing::hate) return;
    for (int i = 0; i < rules.preview; ++i) preview_.push_back(draw(rules.dealing));
}

Dealer::Dealer(const Rules& rules, std::span<const Tetromino> order) : unseen_(order.rbegin(), order.rend()) {
    for (; !unseen_.empty() && std::ssize(preview_) < rules.preview; unseen_.pop_back())
        preview_.push_back(unseen_.back());
}

std::vector<Tetromino> Dealer::rest_of_bag() const {
    std::vector rest(bag_.begin() + static_cast<std::ptrdiff_t>(next_in_bag_), bag_.end());
    std::ranges::sort(rest);
    return rest;
}

void Dealer::lead_with(std::span<const Tetromino> pieces) {
    preview_.erase(preview_.begin(), preview_.begin() + leading_);
    preview_.insert(preview_.begin(), pieces.begin(), pieces.end());
    leading_ = std::ssize(pieces);
}

Tetromino Dealer::deal(const Rules& rules, const Stack& stack) {
    if (leading_ > 0) {
        --leading_;
    } else if (random_) {
        if (rules.dealing == Dealing::hate) return most_hated(rules, stack);
        preview_.push_back(draw(rules.dealing));
    } else if (!unseen_.empty()) {
        preview_.push_back(unseen_.back());
        unseen_.pop_back();
    }
    const Tetromino dealt = preview_.front();
    preview_.erase(preview_.begin());
    return dealt;
}

Tetromino Dealer::draw(Dealing dealing) {
    if (dealing == Dealing::uniform) return random_->tetromino();
    if (dealing == Dealing::bag && next_in_bag_ == 0) random_->shuffle(bag_);
    return bag_[std::exchange(next_in_bag_, (next_in_bag_ + 1) % bag_.size())];
}

}  // namespace tetris
