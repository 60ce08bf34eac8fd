#pragma once

#include "bot/perfect_clear.hpp"
#include "ui/play/tip.hpp"

namespace tetris::ui {

/// Finds a perfect clear, and shows it a piece at a time for as long as the player follows it.
class ClearGuide {
public:
    ClearGuide(JobRunner& runner, const Position& position);

    [[nodiscard]] bool is_searching() const { return search_.is_busy(); }
    /// Returns whether the search has just ended.
    bool update();
    /// Returns whether the piece went where it was shown.
    bool on_lock(const Cells& cells);
    [[nodiscard]] Tip tip(const Position& position) const;

private:
    Job<std::vector<bot::ClearStep>> search_;
    std::vector<bot::ClearStep> steps_;
    std::size_t played_ = 0;
};

}  // namespace tetris::ui
