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
    int y = 0;  ///< The row at fault. For an odd count, which is no row's, the top one.
};

/// The picture must be ten cells wide.
std::vector<Fault> find_faults(const Picture& picture, const PaintOptions& options);

/// The row and the rule.
std::string describe(const Picture& picture, const Fault& fault, const SourcePlace& place);

/// Throws `Error` with all of them, if there are any.
void refuse_faults(const Picture& picture, const SourcePlace& place, const PaintOptions& options);

}  // namespace tetris::paint
