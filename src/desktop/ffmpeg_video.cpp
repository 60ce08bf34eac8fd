#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "desktop/child_process.hpp"
#include "desktop/ffmpeg.hpp"
#include "io/system/file_names.hpp"
#include "io/system/staged_file.hpp"
#include "media/host.hpp"
#include "media/sound/synth.hpp"
#include "media/surface.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

/// A row of the matrix, in 65536ths, and the value for black.
struct YuvWeights {
    int red;
    int green;
    int blue;
    int offset;
};

constexpr YuvWeights luma_weights{11'966, 40'254, 4064, 16};
constexpr YuvWeights blueness_weights{-6596, -22'188, 28'784, 128};
constexpr YuvWeights redness_weights{28'784, -26'145, -2639, 128};

constexpr int weighed(const YuvWeights& weights, Uint32 pixel) {
    const Color color = rgb(pixel);
    constexpr int half = 1 << 15;
    return weights.red * color.red + weights.green * color.green + weights.blue * color.blue + (weights.offset << 16) +
           half;
}

/// Two by two pixels.
using Square = std::array<Uint32, 4>;

/// The brightness of each, and then the blueness and the redness that they share.
std::array<std::uint8_t, 6> yuv_of(const Square& square) {
    const auto luma = [&](int i) { return static_cast<std::uint8_t>(weighed(luma_weights, square[i]) >> 16); };
    const auto mean = [&](const YuvWeights& weights) {
        const int sum = weighed(weights, square[0]) + weighed(weights, square[1]) + weighed(weights, square[2]) +
                        weighed(weights, square[3]);
        return static_cast<std::uint8_t>(sum >> 18);
    };
    return {luma(0), luma(1), luma(2), luma(3), mean(blueness_weights), mean(redness_weights)};
}

/// A frame as video codecs take it: yuv420p, by the matrix of BT.709, in its limited range. ffmpeg could convert for
/// us, but only whole frames, and little changes from one of ours to the next.
class YuvFrame {
public:
    /// Both sides must be even.
    explicit YuvFrame(Point size) : width_(size.x), pixels_(width_ * size.y), bytes_(pixels_ * 3 / 2) {
        assert(size.x % 2 == 0 && size.y % 2 == 0);
    }

    /// Converts a part, whose edges must be at even pixels.
    void update(const SDL_Surface& frame, const SDL_Rect& part) {
        for (int y = part.y; y < part.y + part.h; y += 2) {
            const std::span<const Uint32> upper = pixel_row(frame, y);
            const std::span<const Uint32> lower = pixel_row(frame, y + 1);
            std::uint8_t* const luma = &bytes_[y * width_];
            std::uint8_t* const blueness = &bytes_[pixels_ + y * width_ / 4];
            std::uint8_t* const redness = blueness + pixels_ / 4;
            // Blocks are flat, so most rows repeat the one above, and most pixels the one to their left.
            const auto repeats = [&](std::span<const Uint32> row) {
                return std::memcmp(&row[part.x], &pixel_row(frame, y - 2)[part.x], part.w * sizeof(Uint32)) == 0;
            };
            if (y > part.y && repeats(pixel_row(frame, y - 1)) && repeats(upper) && repeats(lower)) {
                std::copy_n(luma - width_ + part.x, part.w, luma + part.x);
                std::copy_n(luma - width_ + part.x, part.w, luma + width_ + part.x);
                for (std::uint8_t* const row : {blueness, redness})
                    std::copy_n(row + part.x / 2 - width_ / 2, part.w / 2, row + part.x / 2);
                continue;
            }
            Square last{};
            std::array<std::uint8_t, 6> yuv = yuv_of(last);
            for (int x = part.x; x < part.x + part.w; x += 2) {
                const Square square{upper[x], upper[x + 1], lower[x], lower[x + 1]};
                if (((square[0] ^ last[0]) | (square[1] ^ last[1]) | (square[2] ^ last[2]) | (square[3] ^ last[3])) !=
                    0) {
                    last = square;
                    yuv = yuv_of(square);
                }
                luma[x] = yuv[0];
                luma[x + 1] = yuv[1];
                luma[width_ + x] = yuv[2];
                luma[width_ + x + 1] = yuv[3];
                blueness[x / 2] = yuv[4];
                redness[x / 2] = yuv[5];
            }
        }
    }

    /// The brightness of each pixel, then the blueness of each two by two, and then their redness.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

private:
    std::size_t width_;
    std::size_t pixels_;
    std::vector<std::uint8_t> bytes_;
};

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

/// Writes an .mp4 or a .webm file through the ffmpeg program.
class FfmpegVideo {
public:
    FfmpegVideo(const std::filesystem::path& file, Point size, std::string title, ChildProcess::Waiting waiting)
        : encoding_(encoding_for(file)),
          staged_(file, naming_for(encoding_.program)),
          size_(size),
          title_(std::move(title)),
          waiting_(std::move(waiting)),
          log_(staged_.add_working_file()),
          sound_(staged_.add_working_file()),
          frame_(size) {}

    void add_sound(const Samples& samples) {
        if (std::fwrite(samples.data(), sizeof samples[0], samples.size(), sound_.stream()) < samples.size()) {
            staged_.flush(sound_.stream());
        }
    }

    void add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed) {
        if (!ffmpeg_) start_ffmpeg();
        for (const SDL_Rect& part : changed) frame_.update(frame, part);
        if (ffmpeg_->write(frame_.bytes(), waiting_)) return;
        static_cast<void>(ffmpeg_->finish(waiting_));
        fail();
    }

    void finish() {
        if (!ffmpeg_->finish(waiting_) || !begins_as_video(staged_.draft().path())) fail();
        staged_.commit();
    }

private:
    void start_ffmpeg() {
        staged_.flush(sound_.stream());
        std::vector<std::string> arguments;
        // Not a phrase: ffmpeg's options. Users' text is one argument, behind a prefix that leaves it no other meaning.
        // Without -xerror, a disk that fills at the very end would pass for success.
        add_options(arguments, "-nostdin -y -loglevel error -xerror");
        add_options(arguments,
                    fmt::format("-f rawvideo -pixel_format yuv420p -video_size {}x{} -framerate {} {} -i pipe:0",
                                size_.x, size_.y, Footage::frames_a_second, color_tags));
        add_options(arguments,
                    fmt::format("-f {} -ar {} -ac {} -i", std::endian::native == std::endian::big ? "s16be" : "s16le",
                                sample_rate, sound_channels));
        arguments.insert(arguments.end(),
                         {"file:" + text_of(sound_.path()), "-metadata", "title=" + printable(title_)});
        add_options(arguments, fmt::format("-ar 48000 -ac 2 -pix_fmt yuv420p {} {}", color_tags, encoding_.options));
        arguments.push_back("file:" + text_of(staged_.draft().path()));
        ffmpeg_.emplace(encoding_.program, std::move(arguments), log_.path());
    }

    [[noreturn]] void fail() const {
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

}  // namespace

void write_ffmpeg_video(const std::filesystem::path& file, Footage& footage, const ReportProgress& report) {
    int written = 0;
    const auto report_written = [&] { report(static_cast<double>(written) / footage.frames()); };
    FfmpegVideo video(file, footage.size(), footage.title(), report_written);
    for (int frame = 0; frame < footage.frames(); ++frame) {
        report_written();
        video.add_sound(footage.next_sound());
    }
    for (; written < footage.frames(); ++written) {
        report_written();
        const Footage::Shot shot = footage.next_shot();
        video.add_frame(shot.surface, shot.changed);
    }
    video.finish();
}

}  // namespace tetris
