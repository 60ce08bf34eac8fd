#include "tetris/art/script.hpp"

#include <algorithm>

namespace tetris {

int Script::picture_length() const {
    constexpr int shortest_padding = 10;
    const auto last_real = std::find_if(entries.rbegin(), entries.rend(), [](const Entry& entry) {
        return entry.type != Tetromino::I || entry.is_hard_drop();
    });
    const int padding = static_cast<int>(last_real - entries.rbegin());
    return padding >= shortest_padding && padding < length() ? length() - padding : length();
}

bool Artwork::is_mural() const {
    return panels.size() != 1 || panels[0].corner != Point{} || panels[0].width != art_field_width ||
           panels[0].height != art_field_rows;
}

int Artwork::length() const {
    int entries = 0;
    for (const Panel& panel : panels) entries += panel.script.length();
    return entries;
}

int Artwork::picture_length() const {
    int pieces = 0;
    for (const Panel& panel : panels) pieces += panel.script.picture_length();
    return pieces;
}

}  // namespace tetris
