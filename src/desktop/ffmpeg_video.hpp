#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "desktop/child_process.hpp"
#include "desktop/ffmpeg.hpp"
#include "desktop/yuv_frame.hpp"
#include "io/system/staged_file.hpp"
#include "media/host.hpp"
#include "media/sound/synth.hpp"
#include "media/surface.hpp"

namespace tetris {

/// Writes an .mp4 or a .webm file through the ffmpeg program.
class FfmpegVideo : public VideoWriter {
public:
    FfmpegVideo(const std::filesystem::path& file, Point size, std::string title, ChildProcess::Waiting waiting);

    void add_sound(const Samples& samples) override;
    void add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed) override;
    void finish() override;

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
