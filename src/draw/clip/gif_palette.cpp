#include "draw/clip/gif_palette.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "art/palette_reduction.hpp"
#include "media/gif_writer.hpp"

namespace tetris {

std::vector<Color> choose_gif_palette(const Histogram& picture, const std::vector<Color>& backdrops,
                                      const std::map<Color, std::int64_t>& seen) {
    std::set<Color> chosen(backdrops.begin(), backdrops.end());
    for (const auto& [color, count] : picture) chosen.insert(color);
    if (std::ssize(chosen) > GifWriter::most_colors) {
        // Some of the picture's colours must go in any case, so the rest of the scene may have a few too.
        constexpr int kept_for_the_scene = 16;
        chosen = {backdrops.begin(), backdrops.end()};
        for (const Color color : choose_palette(picture, GifWriter::most_colors - kept_for_the_scene))
            chosen.insert(color);
    }

    struct Candidate {
        Color color;
        Oklab place;
        float weight;
        float error = std::numeric_limits<float>::max();
    };
    std::vector<Candidate> candidates;
    candidates.reserve(seen.size());
    for (const auto& [color, pixels] : seen)
        candidates.push_back({color, to_oklab(color), std::sqrt(static_cast<float>(pixels))});
    std::vector<Color> palette;
    const auto add = [&](Color color) {
        palette.push_back(color);
        const Oklab place = to_oklab(color);
        for (Candidate& other : candidates) {
            other.error = std::min(other.error, other.weight * squared_distance(other.place, place));
        }
    };
    for (const Color color : chosen) add(color);
    // Each new colour is the one that those so far serve worst.
    while (std::ssize(palette) < GifWriter::most_colors) {
        const auto worst = std::ranges::max_element(candidates, {}, &Candidate::error);
        if (worst == candidates.end() || worst->error == 0) break;
        add(worst->color);
    }
    return palette;
}

}  // namespace tetris
