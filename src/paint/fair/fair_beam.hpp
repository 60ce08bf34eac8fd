#pragma once

#include <optional>
#include <vector>

#include "paint/fair/judge.hpp"

namespace tetris::paint {

/// The best lines through pieces that come in a given order, with a hold box.
class FairBeam {
public:
    /// `drops` is how many first drops there are.
    FairBeam(const Judge& judge, std::size_t drops);

    /// Keeps the best of these for a turn with `next`, if that is known.
    void choose_from(std::vector<Line> candidates, std::optional<Tetromino> next, std::size_t width);
    /// Places one piece, and chooses likewise. If no line can, they stay as they were and it returns false.
    bool advance(Tetromino piece, std::optional<Tetromino> next, std::size_t width, unsigned threads);

    /// The best first, after what each loses for being like better ones.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// How many pieces the best line from this first drop was behind the best of all, when last it had one.
    [[nodiscard]] float regret(std::size_t drop) const { return regrets_[drop]; }

private:
    [[nodiscard]] std::vector<Line> successors_of(std::size_t first, std::size_t last, Tetromino piece,
                                                  std::size_t looks) const;

    Judge judge_;
    std::vector<Line> lines_;
    float bar_ = 0;  ///< The cost that a line had to beat to get in. A starved beam has none.
    std::vector<float> regrets_;
};

}  // namespace tetris::paint
