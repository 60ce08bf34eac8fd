#pragma once

#include <optional>
#include <vector>

#include "paint/well/layer.hpp"

namespace tetris::paint::well {

/// Chooses how much scaffold each layer of one picture gets, by sweeping the cheapest plans first.
class LayerSearch {
public:
    explicit LayerSearch(const Picture& target);

    /// `used` counts the pieces so far. Nothing if no plan succeeds, or if the picture has had its share of time.
    std::optional<TiledLayer> next_layer(const Progress& progress, const PerTetromino<int>& used);

private:
    struct Candidate {
        LayerPlan plan;
        int credit = 0;  ///< The work that it may still spend on failing.
    };

    TiledLayer with_variety(TiledLayer tiled, const Progress& progress, const PerTetromino<int>& used);
    std::optional<TiledLayer> attempt(const Progress& progress, LayerPlan plan, int beam_width,
                                      const PerTetromino<int>& used);

    std::vector<Candidate> candidates_;
    int allowance_;  ///< What each layer adds to each credit.
    int work_ = 0;
};

}  // namespace tetris::paint::well
