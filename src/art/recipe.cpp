#include "art/recipe.hpp"

#include <fmt/format.h>

namespace tetris {

std::string Recipe::key() const {
    return fmt::format("xs_{}{}{}{}{}", first.at.x, number_of(first.type), second.at.y == 0 ? "" : "_", second.at.x,
                       number_of(second.type));
}

Picture Recipe::picture() const {
    Picture picture(art_field_width, 2);
    for (const Dot dot : {first, second}) picture[dot.at] = default_art_palette[dot.type];
    return picture;
}

}  // namespace tetris
