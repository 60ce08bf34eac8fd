#pragma once

#include <string>

namespace tetris {

/// As `Host::clipboard_image`. SDL2 gives only text, so this asks Windows itself, or else osascript, wl-paste or xclip.
std::string clipboard_image();

}  // namespace tetris
