#pragma once

#include <optional>
#include <span>
#include <vector>

#include "paint/fair/judge.hpp"
#include "paint/search/mapping.hpp"
#include "tetris/paint/options.hpp"

// The steps that `FairPainter` puts together. Each has a source file of its own.
namespace tetris::paint {

/// The way to share the pieces among the target's colours that promises the shortest fair game, whatever the deal. The
/// picture must have no faults.
Mapping rehearsed_mapping(const Target& target, unsigned threads);

/// A field beside the picture that it is to become.
struct Comparison {
    Stack stack;
    /// For each cell and each row of the picture: bit y is set if the cell has the colour that row y wants there.
    Grid<std::uint32_t> suits;

    /// The rows at the bottom that are just as the picture has them.
    [[nodiscard]] int finished_rows(const Problem& problem) const;
    /// Whether all that is in a row of the field may stay, as that row of the picture.
    [[nodiscard]] bool can_become(int y, int picture_row) const;
};

/// Each sound way to label the rows over the finished ones as kept or scaffold. The painter remembers no labels, so it
/// can take up any field: a spoiled row is simply one that can only be scaffold. Empty if the rows overflow the window.
std::vector<State> readings_of(const Problem& problem, const Comparison& field);

struct Advice {
    Drop drop;
    /// The `base` and `kept` rows of the field before the drop: those that it takes to be the picture's.
    State reading;
    /// The best ways on that were found. The next search may not find them again.
    std::vector<Line> plans;
};

/// The drop that goes on with the picture best, over the pieces in view and some guesses at those after them.
/// `readings` are the ways to label the field's rows, and `plans` those of the last advice if it was followed. Empty if
/// there is no way to place all the pieces in view.
std::optional<Advice> look_ahead(const FairProblem& fair, const Sight& sight, std::span<const State> readings,
                                 std::span<const Line> plans, Effort effort, unsigned threads);

/// Plain Tetris, for when the picture cannot be gone on with: the drop that best clears what lies over the finished
/// rows, and spoils those only if it must. Empty if there is no drop at all.
std::optional<Drop> dig(const Sight& sight, int finished_rows);

}  // namespace tetris::paint
