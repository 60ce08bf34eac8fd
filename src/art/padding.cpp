#include "art/padding.hpp"

#include <algorithm>

namespace tetris {

int Script::picture_length() const {
    const auto last_real = std::find_if(entries.rbegin(), entries.rend(), [](const Entry& entry) {
        return entry.type != Tetromino::I || entry.is_hard_drop();
    });
    const int padding = static_cast<int>(last_real - entries.rbegin());
    return padding >= shortest_padding && padding < length() ? length() - padding : length();
}

Artwork with_padding(Artwork artwork, int pieces) {
    // Four flat pieces at each wall and two upright ones between them, which on a level stack clear away again.
    constexpr int cycle = 10;
    for (Panel& panel : artwork.panels) {
        for (int i = 0; i < pieces; ++i) {
            const bool is_flat = i % cycle < 8;
            const int x = is_flat ? i % 2 * (art_field_width - 1) : 4 + i % 2;
            panel.script.entries.push_back({.type = Tetromino::I, .direction = is_flat ? 1 : 0, .x = x, .y = 0});
        }
    }
    return artwork;
}

Artwork without_padding(Artwork artwork) {
    for (Panel& panel : artwork.panels) panel.script.entries.resize(panel.script.picture_length());
    return artwork;
}

}  // namespace tetris
