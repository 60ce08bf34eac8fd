#include "art/standard_colors.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <tuple>

#include "art/palette_reduction.hpp"
#include "game/setup.hpp"

namespace tetris {

Picture in_standard_colors(const Picture& picture) {
    using enum Tetromino;
    std::array order{I, L, J, T, S, Z};
    Picture result = with_fewer_colors(picture, order.size());
    const Histogram histogram = histogram_of(result);

    std::map<Color, Color> best;
    float least_error = std::numeric_limits<float>::max();
    do {
        std::map<Color, Color> tried;
        float error = 0;
        for (const auto& [color, count] : histogram) {
            const Color standard = play_palette[order[tried.size()]];
            error += static_cast<float>(count) * difference(color, standard);
            tried[color] = standard;
        }
        if (error < least_error) std::tie(least_error, best) = std::pair(error, tried);
    } while (std::ranges::next_permutation(order).found);

    for (std::optional<Color>& cell : result) {
        if (cell) cell = best[*cell];
    }
    return result;
}

}  // namespace tetris
