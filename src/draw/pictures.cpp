#include "draw/pictures.hpp"

#include <array>
#include <map>
#include <span>
#include <sstream>

#include "io/color_text.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): an XPM file is a C array of strings.
#include "draw/pictures/aurora.xpm"
#include "draw/pictures/cherry-blossom.xpm"
#include "draw/pictures/coral-reef.xpm"
#include "draw/pictures/desert.xpm"
#include "draw/pictures/dragon.xpm"
#include "draw/pictures/fox.xpm"
#include "draw/pictures/frog.xpm"
#include "draw/pictures/harbour.xpm"
#include "draw/pictures/mountain-dawn.xpm"
#include "draw/pictures/night-city.xpm"
#include "draw/pictures/owl.xpm"
#include "draw/pictures/ringed-planet.xpm"
#include "draw/pictures/snail.xpm"
// NOLINTEND(modernize-avoid-c-arrays)

namespace tetris {
namespace {

/// For one sign a cell: the sizes, then a line such as "a c #4FA8F0" for each colour, and then the rows.
BuiltInPicture from_xpm(std::span<const char* const> lines) {
    int width = 0;
    int height = 0;
    int color_count = 0;
    std::istringstream(lines[0]) >> width >> height >> color_count;
    std::map<char, std::optional<Color>> colors;
    for (const std::string_view line : lines.subspan(1, color_count)) colors[line[0]] = color_from(line.substr(4));
    BuiltInPicture picture{{width, height}, colors[*lines[1]].value_or(Color())};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) picture.cells[{x, y}] = colors[lines[lines.size() - 1 - y][x]];
    }
    return picture;
}

}  // namespace

const std::vector<BuiltInPicture>& landscapes() {
    static const std::vector all{from_xpm(harbour_xpm),    from_xpm(cherry_blossom_xpm), from_xpm(desert_xpm),
                                 from_xpm(coral_reef_xpm), from_xpm(mountain_dawn_xpm),  from_xpm(night_city_xpm),
                                 from_xpm(aurora_xpm),     from_xpm(ringed_planet_xpm)};
    return all;
}

const Picture& face_of_opponent(int level) {
    static const std::array all{from_xpm(snail_xpm), from_xpm(frog_xpm), from_xpm(fox_xpm), from_xpm(owl_xpm),
                                from_xpm(dragon_xpm)};
    return all.at(level - 1).cells;
}

}  // namespace tetris
