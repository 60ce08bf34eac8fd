#pragma once

#include <filesystem>

#include "draw/clip/clip_options.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// Throws the `Error` that exporting a clip would, where that can be told before any long work is done.
void check_can_export_clip(const std::filesystem::path& file);

/// Writes a .gif file, whole or not at all. Throws `Error`, and passes on what `on_progress` throws.
void export_clip(const std::filesystem::path& file, const Artwork& artwork, const ClipOptions& options);

}  // namespace tetris
