#include "desktop/ffmpeg.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <span>
#include <sstream>

#include <fmt/format.h>

#include "desktop/child_process.hpp"
#include "desktop/packages.hpp"
#include "io/system/files.hpp"
#include "io/system/working_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

struct Encoder {
    std::string_view name;
    std::string_view options;
    /// It leans on a library or a device that may be absent, so being listed does not mean that it works.
    bool needs_trial = false;
};

struct Container {
    std::string_view extension;
    std::span<const Encoder> video;
    std::span<const Encoder> sound;
    std::string_view options;
};

// Not a phrase: ffmpeg's options. The best of each kind comes first.
constexpr std::array mp4_video{Encoder{"libx264", "-preset superfast -bf 0 -qp 17"},
                               Encoder{"libopenh264", "-b:v 8M", true}, Encoder{"h264_videotoolbox", "-b:v 8M", true},
                               Encoder{"h264_mf", "-b:v 8M", true}};
// Not a phrase: ffmpeg's options.
constexpr std::array mp4_sound{Encoder{"aac", "-aac_coder fast -b:a 128k"}, Encoder{"libfdk_aac", "-b:a 128k"}};
// Not a phrase: ffmpeg's options.
constexpr std::array webm_video{Encoder{"libvpx-vp9", "-deadline realtime -cpu-used 7 -row-mt 1 -crf 18 -b:v 0"},
                                Encoder{"libvpx", "-deadline realtime -cpu-used 7 -crf 10 -b:v 8M"}};
// Not a phrase: ffmpeg's options.
constexpr std::array webm_sound{Encoder{"libopus", "-b:a 96k"}, Encoder{"libvorbis", "-b:a 128k"}};
// Not a phrase: ffmpeg's options.
constexpr std::array containers{Container{".mp4", mp4_video, mp4_sound, "-movflags +faststart -f mp4"},
                                Container{".webm", webm_video, webm_sound, "-f webm"}};

class Ffmpeg {
public:
    Ffmpeg() {
        // Not a phrase: ffmpeg's options.
        if (program_) listing_ = ask("-hide_banner -encoders").value_or("");
    }

    [[nodiscard]] std::optional<Encoding> encoding(const Container& container) const {
        if (!program_) return std::nullopt;
        const Encoder* const video = first_usable(container.video);
        const Encoder* const sound = first_usable(container.sound);
        if (video == nullptr || sound == nullptr) return std::nullopt;
        // Not a phrase: ffmpeg's options.
        return Encoding{*program_, fmt::format("-c:v {} {} -c:a {} {} {}", video->name, video->options, sound->name,
                                               sound->options, container.options)};
    }

    [[nodiscard]] std::optional<std::string_view> best_extension() const {
        for (const Container& container : containers) {
            if (encoding(container)) return container.extension;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] const Encoder* first_usable(std::span<const Encoder> encoders) const {
        // Not a phrase: its heading. One that cannot even list them is broken, and running it is the way to hear why.
        if (listing_.find("Encoders:") == std::string::npos) return encoders.data();
        for (const Encoder& encoder : encoders) {
            const bool is_listed = listing_.find(fmt::format(" {} ", encoder.name)) != std::string::npos;
            if (is_listed && (!encoder.needs_trial || encodes_a_frame(encoder))) return &encoder;
        }
        return nullptr;
    }

    [[nodiscard]] bool encodes_a_frame(const Encoder& encoder) const {
        constexpr std::size_t side = 256;
        // Not a phrase: ffmpeg's options.
        const std::string options = fmt::format(
            "-nostdin -f rawvideo -pixel_format yuv420p -video_size {0}x{0} -i pipe:0 -c:v {1} {2} -f null -", side,
            encoder.name, encoder.options);
        return ask(options, std::vector<std::uint8_t>(side * side * 3 / 2)).has_value();
    }

    /// What it prints, if it succeeds soon.
    [[nodiscard]] std::optional<std::string> ask(std::string_view options,
                                                 std::span<const std::uint8_t> input = {}) const {
        std::vector<std::string> arguments;
        add_options(arguments, options);
        try {
            ProgramOutput output = output_of(*program_, std::move(arguments), std::chrono::seconds(5), mebibyte, input);
            return output.succeeded ? std::optional(std::move(output.printed)) : std::nullopt;
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    std::optional<std::filesystem::path> program_ = find_program("ffmpeg");
    std::string listing_;
};

std::string ffmpeg_advice() {
    if (find_program("ffmpeg")) return tr("This ffmpeg can make neither MP4 nor WebM; ffmpeg.org lists fuller builds.");
    return tr("Video needs ffmpeg. {0}", install_advice(Package::ffmpeg));
}

}  // namespace

Encoding encoding_for(const std::filesystem::path& file) {
    const Ffmpeg ffmpeg;
    const Container& wanted = containers[has_extension(file, ".webm") ? 1 : 0];
    if (const std::optional<Encoding> encoding = ffmpeg.encoding(wanted)) return *encoding;

    const auto typed_with = [&file](std::string_view extension) {
        return shell_word(text_of(std::filesystem::path(file).replace_extension(extension)));
    };
    if (const std::optional<std::string_view> other = ffmpeg.best_extension()) {
        throw Error(tr("this ffmpeg has no encoder for {0}, but has one for {1}: use -o {2}", wanted.extension, *other,
                       typed_with(*other)));
    }
    throw Error(tr("{0} A GIF needs nothing more: use -o {1}", ffmpeg_advice(), typed_with(".gif")));
}

std::string best_video_extension() {
    const std::optional<std::string_view> extension = Ffmpeg().best_extension();
    if (!extension) throw Error(ffmpeg_advice());
    return std::string(*extension);
}

void add_options(std::vector<std::string>& arguments, std::string_view options) {
    std::istringstream words{std::string(options)};
    for (std::string word; words >> word;) arguments.push_back(word);
}

}  // namespace tetris
