#pragma once

#include <string>
#include <vector>

#include "paint/placed_picture.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// A reason why no script can leave a picture.
struct Fault {
    enum class Kind : std::uint8_t { full_row, empty_row, too_many_colors, lone_o, odd_count };

    Kind kind = Kind::full_row;
    int y = 0;  ///< The row at fault. An odd count is blamed on the top row.
};

/// Every fault of a picture that is ten cells wide.
std::vector<Fault> find_faults(const Picture& picture, const PaintOptions& options);

/// A sentence that names the row and the rule that it breaks.
std::string describe(const Picture& picture, const Fault& fault, const SourcePlace& place);

/// If the picture has faults, throws an `Error` that lists them all.
void refuse_faults(const Picture& picture, const SourcePlace& place, const PaintOptions& options);

}  // namespace tetris::paint
