#pragma once

#include <filesystem>
#include <optional>

#include "draw/clip/clip_options.hpp"
#include "game/replay.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// Throws the `Error` that exporting a clip would, where that can be told before any long work is done.
void check_can_export_clip(const std::filesystem::path& file);

// Each writes its file whole or not at all. They throw `Error`, and pass on what `on_progress` throws.

/// To an .mp4, a .webm or a .gif file.
void export_clip(const std::filesystem::path& file, const Artwork& artwork, const ClipOptions& options);
void export_clip(const std::filesystem::path& file, const Replay& replay, const ClipOptions& options);

/// The fields alone, with no words. Their cells set the size, and the script the length.
void export_plain_gif(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size,
                      const std::function<void(double)>& on_progress);

}  // namespace tetris
