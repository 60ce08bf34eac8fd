#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/range.hpp"
#include "game/replay.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/art/script.hpp"
#include "tetris/core/point.hpp"

namespace tetris {

inline constexpr int max_export_side = 4096;

/// `cell_size`, or else one that suits the picture. Throws `Error` if the image would be over `max_export_side`.
int checked_cell_size(const Picture& picture, std::optional<int> cell_size);

/// Writes the finished picture, with cells of `cell_size` pixels. Throws `Error`.
void export_png(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size = std::nullopt);

inline constexpr Range clip_side{64, 4096};
inline constexpr Range clip_seconds{1, 600};

/// What is left empty is chosen to suit the content.
struct ClipOptions {
    std::optional<Point> size;
    std::optional<int> seconds;
    /// Hears how much is done, from 0 to 1, many times a second. It cancels the export by throwing.
    std::function<void(double)> on_progress;
};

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
