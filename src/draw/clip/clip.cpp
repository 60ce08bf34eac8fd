#include "draw/clip/clip.hpp"

#include <algorithm>
#include <cmath>

#include "art/padding.hpp"
#include "draw/art_export.hpp"
#include "draw/clip/art_scene.hpp"
#include "draw/clip/recording.hpp"
#include "draw/clip/replay_scene.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"

namespace tetris {
namespace {

// The shapes that video sites show whole.
constexpr Point tall_clip{1080, 1920};
constexpr Point square_clip{1080, 1080};
constexpr Point wide_clip{1920, 1080};

bool is_gif(const std::filesystem::path& file) { return has_extension(file, ".gif"); }

Point clip_size_for(const Artwork& artwork, const Picture& picture) {
    if (artwork.panels.size() == 1 || 4 * picture.height() > 5 * picture.width()) return tall_clip;
    return 2 * picture.width() >= 3 * picture.height() ? wide_clip : square_clip;
}

/// A longer script gets a longer clip, though not in proportion: people watch for only so long.
int clip_seconds_for(const Artwork& artwork) {
    const double natural = natural_seconds(artwork);
    return static_cast<int>(std::ceil(std::min({natural + 3, 4 + 1.5 * std::sqrt(natural), 24.0})));
}

std::function<void(double)> or_nothing(const std::function<void(double)>& on_progress) {
    return on_progress ? on_progress : [](double /*done*/) {};
}

/// `recording` comes with the size that suits a video, and gets the rest here.
template <class AScene, class Content>
void record_clip(const std::filesystem::path& file, const Content& content, Recording recording, int seconds,
                 const ClipOptions& options) {
    const int rate = is_gif(file) ? gif_frames_a_second : VideoWriter::frames_a_second;
    const ClipTime time{seconds * rate, rate};
    // A GIF has no compression to speak of.
    if (is_gif(file)) recording.size = {recording.size.x / 2, recording.size.y / 2};
    recording.size = options.size.value_or(recording.size);
    recording.frames = time.frames;
    recording.make_scene = [&] { return std::make_unique<AScene>(content, time); };
    recording.backdrops.insert(recording.backdrops.end(), {clip_background, Theme(clip_background).text});
    recording.on_progress = or_nothing(options.on_progress);
    is_gif(file) ? record_gif(file, recording) : record_video(file, recording);
}

}  // namespace

void check_can_export_clip(const std::filesystem::path& file) {
    if (!is_gif(file)) host().check_video(file);
    check_can_save(file);
}

void export_clip(const std::filesystem::path& file, const Artwork& artwork, const ClipOptions& options) {
    check_can_save(file);
    const Artwork shown = without_padding(artwork);
    const Picture picture = cropped(finished_picture(artwork));
    record_clip<ArtScene>(file, shown,
                          {.size = clip_size_for(shown, picture),
                           .title = shown.title,
                           .picture = histogram_of(picture),
                           .backdrops = {shown.background}},
                          options.seconds ? *options.seconds : clip_seconds_for(shown), options);
}

void export_clip(const std::filesystem::path& file, const Replay& replay, const ClipOptions& options) {
    check_can_save(file);
    // A game is best at its true speed, up to the minute that most sites allow a short video.
    const double longest = is_gif(file) ? 30 : 60;
    const auto suitable = [&] { return static_cast<int>(std::ceil(std::min(natural_seconds(replay) + 2.5, longest))); };
    const Rules rules = replay.setup.rules();
    record_clip<ReplayScene>(
        file, replay,
        {.size = rules.width < rules.visible_rows && replay.setup.seats() == 1 ? tall_clip : wide_clip,
         .title = replay.setup.title()},
        options.seconds ? *options.seconds : suitable(), options);
}

void export_plain_gif(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size,
                      const std::function<void(double)>& on_progress) {
    constexpr double longest_seconds = 12;
    constexpr int rest_frames = 3 * gif_frames_a_second;
    check_can_save(file);
    const Picture picture = finished_picture(artwork);
    const int cell = checked_cell_size(picture, cell_size);
    const Artwork shown = without_padding(artwork);
    const double seconds = std::min(natural_seconds(shown), longest_seconds);
    const ClipTime time{std::max(1, static_cast<int>(seconds * gif_frames_a_second)), gif_frames_a_second};
    record_gif(file, {.make_scene = [&] { return std::make_unique<BareArtScene>(shown, time, cell); },
                      .size = {picture.width() * cell, picture.height() * cell},
                      .frames = time.frames + rest_frames,
                      .picture = histogram_of(picture),
                      .backdrops = {artwork.background},
                      .on_progress = or_nothing(on_progress)});
}

}  // namespace tetris
