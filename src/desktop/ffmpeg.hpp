#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "media/host.hpp"

// What the ffmpeg on this system can make. Builds differ: some leave out the encoders that are under patent.

namespace tetris {

struct Encoding {
    std::filesystem::path program;
    /// Those that choose the encoders and the container.
    std::string options;
};

/// For an .mp4 or a .webm file. Throws `Error`, with what to install or which kind of file to ask for instead.
Encoding encoding_for(const std::filesystem::path& file);

/// ".mp4" if it can be made, or else ".webm". Throws `Error`, saying why, if neither can.
std::string best_video_extension();

/// Splits at spaces, so it is never for users' text.
void add_options(std::vector<std::string>& arguments, std::string_view options);

/// As `Host::write_video`.
void write_ffmpeg_video(const std::filesystem::path& file, Footage& footage, const ReportProgress& report);

}  // namespace tetris
