#pragma once

#include <filesystem>
#include <optional>

#include "core/jobs.hpp"
#include "draw/clip/clip_plan.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

inline constexpr int max_export_side = 4096;

/// `cell_size`, or else one that suits the picture. Throws `Error` if the image would be over `max_export_side`.
int checked_cell_size(const Picture& picture, std::optional<int> cell_size);

/// Writes the finished picture, with cells of `cell_size` pixels. Throws `Error`.
void export_png(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size = std::nullopt);

/// Throws the `Error` that exporting a clip would, where that can be told before any long work is done.
void check_can_export_clip(const std::filesystem::path& file);

// Each writes its file whole or not at all. They throw `Error`, and pass on what `report` throws.

/// A video to an .mp4 or a .webm file, a GIF to a .gif, or a cover to a .png.
void export_clip(const std::filesystem::path& file, const ClipContent& content, const ClipOptions& options,
                 const ReportProgress& report);

/// The fields alone, with no words. Their cells set the size, and the script the length.
void export_plain_gif(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size,
                      const ReportProgress& report);

}  // namespace tetris
