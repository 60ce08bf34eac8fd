#include "draw/clip/clip.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "art/layout.hpp"
#include "art/padding.hpp"
#include "draw/clip/art_scene.hpp"
#include "draw/clip/gif_palette.hpp"
#include "draw/clip/replay_scene.hpp"
#include "draw/clip/scene.hpp"
#include "draw/field_view.hpp"
#include "io/system/files.hpp"
#include "media/gif_writer.hpp"
#include "media/host.hpp"
#include "media/sound/soundtrack.hpp"
#include "media/surface.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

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

struct Shot {
    const SDL_Surface& surface;
    std::vector<SDL_Rect> changed;  ///< Since the shot before.
    int frame;
    int frames_held;
};

/// Draws each frame of the scene. The last is held to the end of the recording.
void shoot(const Recording& recording, const std::function<void(const Shot&)>& take) {
    const std::unique_ptr<Scene> scene = recording.make_scene();
    const Surface surface = make_surface(recording.size.x, recording.size.y);
    Canvas canvas;
    const int last = scene->moving_frames();
    for (int frame = 0; frame <= last; ++frame) {
        if (frame > 0) scene->advance();
        canvas.begin(recording.size);
        scene->draw(canvas, {0, 0, recording.size.x, recording.size.y});
        take({*surface, canvas.finish(*surface), frame, frame < last ? 1 : recording.frames - last});
    }
}

void record_sound(VideoWriter& video, const Recording& recording) {
    constexpr int samples_a_frame = sample_rate / VideoWriter::frames_a_second;
    static_assert(sample_rate % VideoWriter::frames_a_second == 0);
    const std::unique_ptr<Scene> scene = recording.make_scene();
    Soundtrack track(std::int64_t{recording.frames} * samples_a_frame);
    for (int frame = 0; frame < recording.frames; ++frame) {
        recording.on_progress(0);
        video.add_sound(track.next(samples_a_frame));
        if (frame >= scene->moving_frames()) continue;
        for (const Sound sound : scene->advance()) track.play(sound);
        if (scene->is_over()) track.end_tune();
    }
}

void count_colors(std::map<Color, std::int64_t>& seen, const Shot& shot) {
    for (const SDL_Rect& part : shot.changed) {
        for (int y = part.y; y < part.y + part.h; ++y) {
            const std::span<const Uint32> row = pixel_row(shot.surface, y).subspan(part.x, part.w);
            for (auto run = row.begin(); run != row.end();) {
                const auto end = std::find_if(run, row.end(), [first = *run](Uint32 pixel) { return pixel != first; });
                seen[rgb(*run)] += (end - run) * shot.frames_held;
                run = end;
            }
        }
    }
}

void record_video(const std::filesystem::path& file, const Recording& recording) {
    int written = 0;
    const auto report = [&] { recording.on_progress(static_cast<double>(written) / recording.frames); };
    const std::unique_ptr<VideoWriter> video = host().open_video(file, recording.size, recording.title, report);
    record_sound(*video, recording);
    shoot(recording, [&](const Shot& shot) {
        for (int held = 0; held < shot.frames_held; ++held, ++written) {
            report();
            video->add_frame(shot.surface, std::span(shot.changed).first(held == 0 ? shot.changed.size() : 0));
        }
    });
    video->finish();
}

void record_gif(const std::filesystem::path& file, const Recording& recording) {
    constexpr double first_pass = 0.3;
    const auto part_done = [&](const Shot& shot) { return static_cast<double>(shot.frame) / recording.frames; };
    std::map<Color, std::int64_t> seen;
    shoot(recording, [&](const Shot& shot) {
        recording.on_progress(first_pass * part_done(shot));
        count_colors(seen, shot);
    });
    GifWriter gif(file, recording.size, choose_gif_palette(recording.picture, recording.backdrops, seen));
    shoot(recording, [&](const Shot& shot) {
        recording.on_progress(first_pass + (1 - first_pass) * part_done(shot));
        gif.add_frame(shot.surface, shot.changed, Milliseconds(shot.frames_held * 1000 / gif_frames_a_second));
    });
    gif.finish();
}

// The shapes that video sites show whole.
constexpr Point tall_clip{1080, 1920};
constexpr Point square_clip{1080, 1080};
constexpr Point wide_clip{1920, 1080};

bool is_gif(const std::filesystem::path& file) { return has_extension(file, ".gif"); }

Point clip_size_for(const Artwork& artwork, const Picture& picture) {
    if (artwork.panels.size() == 1 || 4 * picture.height() > 5 * picture.width()) return tall_clip;
    return 2 * picture.width() >= 3 * picture.height() ? wide_clip : square_clip;
}

std::function<void(double)> or_nothing(const std::function<void(double)>& on_progress) {
    return on_progress ? on_progress : [](double /*done*/) {};
}

/// `recording` comes with the size that suits a video, and gets the rest here.
void record_clip(const std::filesystem::path& file, const std::function<std::unique_ptr<Scene>(ClipTime)>& make_scene,
                 Recording recording, int seconds, const ClipOptions& options) {
    const int rate = is_gif(file) ? gif_frames_a_second : VideoWriter::frames_a_second;
    const ClipTime time{seconds * rate, rate};
    // A GIF has no compression to speak of.
    if (is_gif(file)) recording.size = {recording.size.x / 2, recording.size.y / 2};
    recording.size = options.size.value_or(recording.size);
    recording.frames = time.frames;
    recording.make_scene = [&] { return make_scene(time); };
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
    record_clip(
        file, [&](ClipTime time) { return make_art_scene(shown, time, {shown.title}); },
        {.size = clip_size_for(shown, picture),
         .title = shown.title,
         .picture = histogram_of(picture),
         .backdrops = {shown.background}},
        options.seconds ? *options.seconds : suitable_seconds(shown), options);
}

void export_clip(const std::filesystem::path& file, const Replay& replay, const ClipOptions& options) {
    check_can_save(file);
    // A game is best at its true speed, up to the minute that most sites allow a short video.
    const double longest = is_gif(file) ? 30 : 60;
    const auto suitable = [&] { return static_cast<int>(std::ceil(std::min(natural_seconds(replay) + 2.5, longest))); };
    const Rules rules = replay.setup.rules();
    record_clip(
        file, [&](ClipTime time) { return std::make_unique<ReplayScene>(replay, time); },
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
    record_gif(file, {.make_scene = [&] { return make_bare_art_scene(shown, time, cell); },
                      .size = {picture.width() * cell, picture.height() * cell},
                      .frames = time.frames + rest_frames,
                      .picture = histogram_of(picture),
                      .backdrops = {artwork.background},
                      .on_progress = or_nothing(on_progress)});
}

int checked_cell_size(const Picture& picture, std::optional<int> cell_size) {
    const int cells = std::max(picture.width(), picture.height());
    const int size = cell_size.value_or(std::clamp(800 / cells, 2, 24));
    if (size > max_export_side / cells) {
        throw Error(tr("the image would be over the limit of {0} pixels a side; the largest --cell for it is {1}",
                       max_export_side, max_export_side / cells));
    }
    return size;
}

void export_png(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size) {
    check_can_save(file);
    const Picture picture = cropped(finished_picture(artwork));
    if (picture.width() == 0) throw Error(tr("the script leaves an empty field: there is no picture to render"));
    const int cell = checked_cell_size(picture, cell_size);
    // Empty cells stay as a new surface has them: transparent.
    const Surface surface = make_surface(picture.width() * cell, picture.height() * cell);
    Canvas canvas;
    canvas.begin({surface->w, surface->h});
    FieldView(canvas, {0, 0, surface->w, surface->h}, picture.width(), picture.height(), cell, {.relief = art_relief})
        .draw_picture(picture);
    canvas.finish(*surface);
    save_file(file, encode_png(*surface));
}

}  // namespace tetris
