#pragma once

#include <cstdint>
#include <string>

namespace tetris {

/// What the game can run without, for a while.
enum class Package : std::uint8_t { ffmpeg, libvips, font, xclip, wl_clipboard, python };

/// A sentence on how to get it, with the command of this system's package manager if we know it.
std::string install_advice(Package package);

}  // namespace tetris
