#include "io/art_format.hpp"

#include <fmt/core.h>

#include "io/color_text.hpp"

namespace tetris {

std::string text_of(const Entry& entry) {
    return fmt::format("[{}, {}, {}, {}{}]", number_of(entry.type), entry.direction, entry.x, entry.y,
                       entry.color ? fmt::format(", \"{}\"", text_of(*entry.color)) : "");
}

}  // namespace tetris
