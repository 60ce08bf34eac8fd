#include "tetris/art/script.hpp"

namespace tetris {

bool Artwork::is_one_field() const {
    return panels.size() == 1 && !is_well() && panels[0].corner == Point{} && panels[0].width == art_field_width &&
           panels[0].height == art_field_rows && panels[0].first_column == 0;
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
