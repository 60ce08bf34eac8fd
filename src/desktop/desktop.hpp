#pragma once

#include "media/host.hpp"

namespace tetris {

/// The host on Linux, Windows and macOS. It leans on libvips, fontconfig and the ffmpeg program.
const Host& desktop();

}  // namespace tetris
