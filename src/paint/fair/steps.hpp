#pragma once

#include <optional>
#include <span>
#include <vector>

#include "paint/fair/evaluator.hpp"
#include "paint/search/mapping.hpp"
#include "tetris/paint/options.hpp"

// The steps that `FairPainter` puts together. Each has a source file of its own.
namespace tetris::paint {

/// The way to share the pieces among the target's colours that promises the shortest fair game, whatever the deal. The
/// picture must have no faults.
Mapping rehearsed_mapping(const Target& target, unsigned threads);

/// A field, compared with the picture that it is to become.
struct FieldComparison {
    Stack stack;
    /// For each cell of the field, bit y is set if it has the colour that row y of the picture wants in that column.
    Grid<std::uint32_t> suits;

    /// The rows at the bottom that are just as the picture has them.
    [[nodiscard]] int finished_rows(const Problem& problem) const;
    /// Whether all that is in a row of the field may stay, as that row of the picture.
    [[nodiscard]] bool can_become(int y, int picture_row) const;
};

/// The *readings* of a field: each sound way to label the rows over the finished ones as kept or scaffold. The painter
/// remembers no labels, so it can take up any field: a spoiled row is simply one that can only be scaffold. Empty if
/// the rows overflow the window.
std::vector<State> readings_of(const Problem& problem, const FieldComparison& field);

/// The fair painter's answer for one piece.
struct Advice {
    Drop drop;
    /// Which rows of the field, before the drop, the painter takes to be the picture's. Only `base` and `kept` are set.
    State reading;
    /// The best ways on from this drop. They are handed to the next search, which might not find them again.
    std::vector<MoveSequence> plans;
};

/// The drop that goes on with the picture best, over the pieces in view and some guesses at those after them.
/// `readings` are the ways to label the field's rows, and `plans` those of the last advice if it was followed. Empty if
/// there is no way to place all the pieces in view.
std::optional<Advice> look_ahead(const FairProblem& fair, const PlayerView& view, std::span<const State> readings,
                                 std::span<const MoveSequence> plans, Effort effort, unsigned threads);

/// Plain downstacking, for when the picture cannot be continued: the drop that best clears what lies over the finished
/// rows, and spoils those only if it must. Empty if there is no drop at all.
std::optional<Drop> dig(const PlayerView& view, int finished_rows);

}  // namespace tetris::paint
