#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "art/measure.hpp"
#include "draw/clip/scene.hpp"

namespace tetris {

/// A GIF counts in hundredths of a second, so its rate must divide 100.
inline constexpr int gif_frames_a_second = 20;

/// A scene, and all that is needed to make a file of it.
struct Recording {
    SceneMaker make_scene;
    Point size;
    /// The last of the scene's own is held for those that it does not fill.
    int frames = 0;
    std::string title;
    /// Colours that a GIF must keep.
    Histogram picture;
    std::vector<Color> backdrops;
    std::function<void(double)> on_progress;
};

// Each writes its file whole or not at all. They throw `Error`, and pass on what `on_progress` throws.
void record_video(const std::filesystem::path& file, const Recording& recording);
void record_gif(const std::filesystem::path& file, const Recording& recording);

}  // namespace tetris
