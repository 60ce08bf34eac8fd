#pragma once

#include <memory>
#include <optional>

#include "paint/fair/steps.hpp"

namespace tetris::paint {

/// Knows a picture, and says where the next piece should go in any position. It remembers nothing of the game.
class FairPainter {
public:
    /// The picture must be ten cells wide and have no faults.
    FairPainter(const Picture& picture, const PaintOptions& options);
    FairPainter(const FairPainter&) = delete;
    FairPainter& operator=(const FairPainter&) = delete;

    /// The picture, without the empty rows over it.
    [[nodiscard]] const Picture& picture() const { return picture_; }
    /// The palette is chosen from the picture alone, before any piece is seen.
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] int finished_rows(const Playfield& field) const {
        return compare(field).finished_rows(fair_.problem);
    }
    [[nodiscard]] bool is_finished(const Playfield& field) const;

    /// `plans` are those of the last advice, if it was followed. Empty if no piece has room to come in.
    [[nodiscard]] std::optional<Advice> advise(const PlayerView& view, std::span<const MoveSequence> plans = {}) const;
    /// With free colours, the entry has the colour that the move was planned with.
    [[nodiscard]] Entry entry_for(Move move) const { return colors_.entry_for(move); }
    /// For a `Parcel`. With its palette chosen, a painter is quick to make again.
    [[nodiscard]] auto recipe() const {
        return std::tuple(
            picture_,
            PaintOptions{.effort = effort_, .free_colors = has_free_colors_, .palette = palette_, .threads = threads_});
    }

private:
    [[nodiscard]] FieldComparison compare(const Playfield& field) const;

    Picture picture_;
    ColorNumbers colors_;
    Palette palette_;
    FairProblem fair_;
    bool has_free_colors_;
    Effort effort_;
    unsigned threads_;
};

/// A painter never changes once it is made, so games and jobs can share one.
using SharedPainter = std::shared_ptr<const FairPainter>;

}  // namespace tetris::paint
