#pragma once

#include <optional>

#include "paint/fair/readings.hpp"
#include "paint/fair/sight.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/mapping.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// Knows a picture, and says where the next piece should go in any position. It remembers nothing of the game.
class FairPainter {
public:
    /// The picture must be ten cells wide and have no faults.
    FairPainter(const Picture& picture, const PaintOptions& options);
    FairPainter(const FairPainter&) = delete;
    FairPainter& operator=(const FairPainter&) = delete;

    /// Chosen from the picture alone, before any piece is seen.
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] int finished_rows(const Playfield& field) const { return compare(field).finished_rows(problem_); }
    [[nodiscard]] bool is_finished(const Playfield& field) const;

    /// Empty if no piece has room to come in.
    [[nodiscard]] std::optional<Drop> advise(const Sight& sight) const;
    /// With free colours, the entry has the colour that the move was planned with.
    [[nodiscard]] Entry entry_for(Move move) const;

private:
    [[nodiscard]] Comparison compare(const Playfield& field) const;

    Picture picture_;
    ColorNumbers colors_;
    Palette palette_;
    Problem problem_;
    Estimator estimator_;
    unsigned threads_;
};

}  // namespace tetris::paint
