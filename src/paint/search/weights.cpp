#include "paint/search/weights.hpp"

// New weights come from fit_weights, which must build while the old ones no longer fit. TETRIS_REFIT leaves them out,
// so that it does, and a program that would paint with them fails to link.
#ifndef TETRIS_REFIT

#include <initializer_list>

namespace tetris::paint {
namespace {

/// A list knows its own length, where an array would be padded with zeros.
using Hundredths = std::initializer_list<std::int16_t>;

namespace free_choice {
#include "paint/search/fitted_weights.inc"
}
namespace fair_deal {
#include "paint/search/fair_weights.inc"
}

static_assert(free_choice::fitted_layout == tables::all.fingerprint &&
                  fair_deal::fitted_layout == tables::all.fingerprint,
              "the weights were fitted for other tables: see 'Fitting the weights' in docs/painter.md");
static_assert(free_choice::fitted_full.size() == tables::all.size && fair_deal::fitted_full.size() == tables::all.size,
              "the full score has too few or too many weights");
static_assert(free_choice::fitted_quick.size() == tables::quick.size &&
                  fair_deal::fitted_quick.size() == tables::quick.size,
              "the quick score has too few or too many weights");

Weights weights_from(Hundredths full, Hundredths quick) {
    const auto in_pieces = [](std::int16_t hundredths) { return static_cast<float>(hundredths) / 100; };
    Weights result;
    std::ranges::transform(full, result.full.begin(), in_pieces);
    std::ranges::transform(quick, result.quick.begin(), in_pieces);
    return result;
}

}  // namespace

const Weights& fitted_weights() {
    static const Weights weights = weights_from(free_choice::fitted_full, free_choice::fitted_quick);
    return weights;
}

const Weights& fair_weights() {
    static const Weights weights = weights_from(fair_deal::fitted_full, fair_deal::fitted_quick);
    return weights;
}

}  // namespace tetris::paint

#endif
