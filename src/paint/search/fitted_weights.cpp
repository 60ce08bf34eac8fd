#include "paint/search/weights.hpp"

namespace tetris::paint {

const Weights& fitted_weights() {
    static const Weights weights = [] {
        Weights result;
        // In hundredths of a piece: first the full score, then the quick one.
        static constexpr std::array<std::int16_t, result.full.size() + result.quick.size()> table{
#include "paint/search/fitted_weights.inc"
        };
        std::size_t next = 0;
        for (float& weight : result.full) weight = static_cast<float>(table[next++]) / 100;
        for (float& weight : result.quick) weight = static_cast<float>(table[next++]) / 100;
        return result;
    }();
    return weights;
}

}  // namespace tetris::paint
