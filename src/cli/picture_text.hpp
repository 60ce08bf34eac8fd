#pragma once

#include <string>

#include "tetris/art/picture.hpp"
#include "tetris/core/playfield.hpp"

namespace tetris::cli {

/// Where text is shown.
struct Page {
    int columns = 80;
    bool has_color = false;
};

Page standard_output_page();

/// From its highest cell down, and shrunk if the page is too narrow. Without colour, one field has a sign for each
/// colour, and a mural has heavier signs where it stands out more.
std::string picture_text(const Picture& picture, Color background, const Page& page = standard_output_page());
/// The stack as rows of piece numbers, top first, with dots for empty cells.
std::string field_text(const Grid<std::optional<Block>>& blocks);

}  // namespace tetris::cli
