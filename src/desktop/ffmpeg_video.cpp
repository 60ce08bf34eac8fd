#include "desktop/ffmpeg_video.hpp"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <fstream>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

// Not a phrase: ffmpeg's options. The tags say what `YuvFrame` makes, from the sRGB that everything is drawn in.
constexpr std::string_view color_tags =
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

/// Snap and Flatpak keep a program from the open files of others, which is how one with no name is reached.
WorkingFile::Naming naming_for(const std::filesystem::path& program) {
    const auto is_sandbox = [](const std::filesystem::path& part) { return part == "snap" || part == "flatpak"; };
    return std::any_of(program.begin(), program.end(), is_sandbox) ? WorkingFile::Naming::always
                                                                   : WorkingFile::Naming::if_needed;
}

bool begins_as_video(const std::filesystem::path& file) {
    // No clip is shorter than this.
    std::string start(256, '\0');
    if (!std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start))) return false;
    return start.substr(4, 4) == "ftyp" || start.starts_with("\x1A\x45\xDF\xA3");
}

}  // namespace

FfmpegVideo::FfmpegVideo(const std::filesystem::path& file, Point size, std::string title,
                         ChildProcess::Waiting waiting)
    : encoding_(encoding_for(file)),
      staged_(file, naming_for(encoding_.program)),
      size_(size),
      title_(std::move(title)),
      waiting_(std::move(waiting)),
      log_(staged_.add_working_file()),
      sound_(staged_.add_working_file()),
      frame_(size) {}

void FfmpegVideo::add_sound(const Samples& samples) {
    if (std::fwrite(samples.data(), sizeof samples[0], samples.size(), sound_.stream()) < samples.size()) {
        staged_.flush(sound_.stream());
    }
}

void FfmpegVideo::start_ffmpeg() {
    staged_.flush(sound_.stream());
    std::vector<std::string> arguments;
    // Not a phrase: ffmpeg's options. Users' text is one argument, behind a prefix that leaves it no other meaning.
    // Without -xerror, a disk that fills at the very end would pass for success.
    add_options(arguments, "-nostdin -y -loglevel error -xerror");
    add_options(arguments, fmt::format("-f rawvideo -pixel_format yuv420p -video_size {}x{} -framerate {} {} -i pipe:0",
                                       size_.x, size_.y, frames_a_second, color_tags));
    add_options(arguments,
                fmt::format("-f {} -ar {} -ac {} -i", std::endian::native == std::endian::big ? "s16be" : "s16le",
                            sample_rate, sound_channels));
    arguments.insert(arguments.end(), {"file:" + text_of(sound_.path()), "-metadata", "title=" + printable(title_)});
    add_options(arguments, fmt::format("-ar 48000 -ac 2 -pix_fmt yuv420p {} {}", color_tags, encoding_.options));
    arguments.push_back("file:" + text_of(staged_.draft().path()));
    ffmpeg_.emplace(encoding_.program, std::move(arguments), log_.path());
}

void FfmpegVideo::add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed) {
    if (!ffmpeg_) start_ffmpeg();
    for (const SDL_Rect& part : changed) frame_.update(frame, part);
    if (ffmpeg_->write(frame_.bytes(), waiting_)) return;
    static_cast<void>(ffmpeg_->finish(waiting_));
    fail();
}

void FfmpegVideo::finish() {
    if (!ffmpeg_->finish(waiting_) || !begins_as_video(staged_.draft().path())) fail();
    staged_.commit();
}

void FfmpegVideo::fail() const {
    // Ctrl+C reaches ffmpeg too, and is no failure.
    waiting_();
    // The first complaint is the cause, and the rest follow from it.
    std::string cause;
    std::ifstream log(log_.path());
    std::getline(log >> std::ws, cause);
    const std::string file = text_of(staged_.file());
    throw Error(cause.empty() ? tr("{0}: ffmpeg stopped without a word; the disk may be full", file)
                              : tr("{0}: ffmpeg failed: {1}", file, printable(cause)));
}

}  // namespace tetris
