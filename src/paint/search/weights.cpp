#include "paint/search/weights.hpp"

// New weights come from fit_weights, which must build while the old ones no longer fit. TETRIS_REFIT leaves them out,
// so that it does, and a program that would paint with them fails to link.
#ifndef TETRIS_REFIT

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <span>

namespace tetris::paint {
namespace {

/// Weights in `Weights::unit`. A list knows its own length, where an array would be padded with zeros.
using WeightLines = std::initializer_list<std::array<std::int16_t, lane_count>>;

namespace free_choice {
#include "paint/search/free_weights.inc"
}
namespace fair_deal {
#include "paint/search/fair_weights.inc"
}
namespace ceiling {
#include "paint/search/ceiling_weights.inc"
}

static_assert(free_choice::layout == Weights::layout && fair_deal::layout == Weights::layout &&
                  ceiling::layout == Weights::layout,
              "the weights were fitted for other tables: see 'Fitting the weights' in docs/painter.md");
static_assert(free_choice::network.size() == network_tables::all.size &&
                  fair_deal::network.size() == network_tables::all.size &&
                  ceiling::network.size() == network_tables::all.size,
              "the network has too few or too many weights");

void copy_units(WeightLines lines, std::span<float> weights) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = Weights::unit * static_cast<float>(lines.begin()[i / lane_count][i % lane_count]);
    }
}

std::unique_ptr<Weights> weights_from(WeightLines cells, WeightLines quick, WeightLines network) {
    auto weights = std::make_unique<Weights>();
    copy_units(cells, weights->cells);
    copy_units(quick, weights->quick);
    auto line = network.begin();
    for (WholeLanes& lanes : weights->inputs) lanes = {*line++};
    for (Lanes& lanes : weights->upper) copy_units({*line++}, lanes);
    return weights;
}

}  // namespace

const Weights& free_weights() {
    static const auto weights = weights_from(free_choice::cells, free_choice::quick, free_choice::network);
    return *weights;
}

const Weights& fair_weights() {
    static const auto weights = weights_from(fair_deal::cells, fair_deal::quick, fair_deal::network);
    return *weights;
}

const Weights& ceiling_weights() {
    static const auto weights = weights_from(ceiling::cells, ceiling::quick, ceiling::network);
    return *weights;
}

}  // namespace tetris::paint

#endif
