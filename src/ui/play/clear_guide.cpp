#include "ui/play/clear_guide.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tetris::ui {

ClearGuide::ClearGuide(JobRunner& runner, const Position& position) : search_(runner) {
    search_.start(bot::find_perfect_clear, position, bot::most_pieces_to_a_clear);
}

bool ClearGuide::update() {
    std::optional<std::vector<bot::ClearStep>> found = search_.take();
    if (found) steps_ = std::move(*found);
    return found.has_value();
}

bool ClearGuide::on_lock(const Cells& cells) {
    if (played_ == steps_.size()) return false;
    return std::ranges::is_permutation(cells, steps_[played_++].cells);
}

Tip ClearGuide::tip(const Position& position) const {
    if (position.rules().width != bot::LowField::width)
        return {.words = tr("Perfect clears are found only on a field 10 wide.")};
    if (is_searching()) return {.words = tr("Looking for a perfect clear…")};
    if (steps_.empty())
        return {.words = tr("There is no perfect clear within {0} pieces and {1} lines.", bot::most_pieces_to_a_clear,
                            bot::LowField::most_rows)};
    if (played_ == steps_.size()) return {.words = tr("That is the perfect clear.")};
    const auto& [type, cells] = steps_[played_];
    return {cells,
            type == position.piece().type
                ? tr("Perfect clear, piece {0} of {1}: play this.", played_ + 1, steps_.size())
                : tr("Perfect clear, piece {0} of {1}: hold, and play this.", played_ + 1, steps_.size()),
            type};
}

}  // namespace tetris::ui
