#pragma once

#include <string>

namespace tetris::browser {

/// Sets `the_host` and the catalogue, on the page and in each Worker.
void use_browser_host();
/// A page hears of the clipboard only when the user pastes. An image is given as the path of a file.
void set_pasted_text(std::string text);

}  // namespace tetris::browser
