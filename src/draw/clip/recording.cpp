#include "draw/clip/recording.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "draw/clip/gif_palette.hpp"
#include "media/gif_writer.hpp"
#include "media/host.hpp"
#include "media/sound/soundtrack.hpp"

namespace tetris {
namespace {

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

}  // namespace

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

}  // namespace tetris
