#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "io/system/child_process.hpp"
#include "io/system/staged_file.hpp"
#include "media/ffmpeg.hpp"
#include "media/sound/synth.hpp"
#include "media/surface.hpp"
#include "media/yuv_frame.hpp"

namespace tetris {

/// Writes an .mp4 or a .webm file through the ffmpeg program: first all the sound, and then the frames. The file
/// appears only on `finish`. Its functions throw `Error`.
class VideoWriter {
public:
    static constexpr int frames_a_second = 30;

    VideoWriter(const std::filesystem::path& file, Point size, std::string title, ChildProcess::Waiting waiting);

    void add_sound(const Samples& samples);
    /// Only the `changed` parts are read.
    void add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed);
    void finish();

private:
    void start_ffmpeg();
    [[noreturn]] void fail() const;

    Encoding encoding_;
    StagedFile staged_;
    Point size_;
    std::string title_;
    ChildProcess::Waiting waiting_;
    const WorkingFile& log_;
    const WorkingFile& sound_;  ///< A file, because a program has only one standard input.
    YuvFrame frame_;
    std::optional<ChildProcess> ffmpeg_;  ///< Last, so that it has ended before its files are removed.
};

}  // namespace tetris
