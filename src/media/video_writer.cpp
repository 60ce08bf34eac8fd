#include "media/video_writer.hpp"

#include <bit>
#include <cstdio>
#include <fstream>
#include <sstream>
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
constexpr std::string_view mp4_options =
    "-c:v libx264 -preset superfast -bf 0 -qp 17 -c:a aac -aac_coder fast -b:a 128k -movflags +faststart -f mp4";
constexpr std::string_view webm_options =
    "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 18 -b:v 0 -c:a libopus -b:a 96k -f webm";

}  // namespace

bool has_ffmpeg() { return find_program("ffmpeg").has_value(); }

std::string ffmpeg_advice() {
    // Not a phrase: what is typed.
#if defined(_WIN32)
    constexpr std::string_view command = "winget install ffmpeg";
#elif defined(__APPLE__)
    constexpr std::string_view command = "brew install ffmpeg";
#else
    constexpr std::string_view command = "sudo apt install ffmpeg";
#endif

    return tr("Video needs ffmpeg: run `{0}`, or see ffmpeg.org.", command);
}

VideoWriter::VideoWriter(const std::filesystem::path& file, Point size, std::string title,
                         ChildProcess::Waiting waiting)
    : staged_(file),
      size_(size),
      title_(std::move(title)),
      waiting_(std::move(waiting)),
      sound_(staged_.create(staged_.scratch("sound"))),
      frame_(size) {}

void VideoWriter::add_sound(const Samples& samples) {
    if (std::fwrite(samples.data(), sizeof samples[0], samples.size(), sound_.get()) < samples.size()) {
        staged_.flush(sound_.get());
    }
}

void VideoWriter::start_ffmpeg() {
    staged_.flush(sound_.get());
    sound_.reset();
    const std::optional<std::filesystem::path> program = find_program("ffmpeg");
    if (!program) throw Error(ffmpeg_advice());

    std::vector<std::string> arguments;
    const auto add_options = [&](std::string_view options) {
        std::istringstream words{std::string(options)};
        for (std::string word; words >> word;) arguments.push_back(word);
    };
    // Not a phrase: ffmpeg's options. Users' text is one argument, behind a prefix that leaves it no other meaning.
    // Without -xerror, a disk that fills at the very end would pass for success.
    add_options("-nostdin -loglevel error -xerror");
    add_options(fmt::format("-f rawvideo -pixel_format yuv420p -video_size {}x{} -framerate {} {} -i pipe:0", size_.x,
                            size_.y, frames_a_second, color_tags));
    add_options(fmt::format("-f {} -ar {} -ac {} -i", std::endian::native == std::endian::big ? "s16be" : "s16le",
                            sample_rate, sound_channels));
    arguments.insert(arguments.end(),
                     {"file:" + text_of(staged_.scratch("sound")), "-metadata", "title=" + printable(title_)});
    add_options(fmt::format("-ar 48000 -ac 2 -pix_fmt yuv420p {}", color_tags));
    add_options(has_extension(staged_.file(), ".webm") ? webm_options : mp4_options);
    arguments.push_back("file:" + text_of(staged_.draft()));
    ffmpeg_.emplace(*program, std::move(arguments), staged_.scratch("log"));
}

void VideoWriter::add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed) {
    if (!ffmpeg_) start_ffmpeg();
    for (const SDL_Rect& part : changed) frame_.update(frame, part);
    if (ffmpeg_->write(frame_.bytes(), waiting_)) return;
    static_cast<void>(ffmpeg_->finish(waiting_));
    fail();
}

void VideoWriter::finish() {
    if (!ffmpeg_->finish(waiting_)) fail();
    staged_.commit();
}

void VideoWriter::fail() const {
    // Ctrl+C reaches ffmpeg too, and is no failure.
    waiting_();
    // The first complaint is the cause, and the rest follow from it.
    std::string cause;
    std::ifstream log(staged_.scratch("log"));
    std::getline(log, cause);
    const std::string file = text_of(staged_.file());
    throw Error(cause.empty() ? tr("{0}: ffmpeg stopped without a word; the disk may be full", file)
                              : tr("{0}: ffmpeg failed: {1}", file, printable(cause)));
}

}  // namespace tetris
