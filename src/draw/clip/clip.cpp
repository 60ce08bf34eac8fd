#include "draw/clip/clip.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "art/layout.hpp"
#include "art/padding.hpp"
#include "draw/clip/art_scene.hpp"
#include "draw/clip/gif_palette.hpp"
#include "draw/clip/projector.hpp"
#include "draw/field_view.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/gif_writer.hpp"
#include "media/host.hpp"
#include "media/sound/soundtrack.hpp"
#include "media/surface.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

struct Shot {
    const SDL_Surface& surface;
    std::vector<SDL_Rect> changed;  ///< Since the shot before.
    int frame;
    int frames_held;
};

/// Draws each frame that differs. The last is held to the end of the clip.
void shoot(const ClipPlan& plan, const std::function<void(const Shot&)>& take) {
    Projector projector(plan);
    const int last = projector.last_frame();
    for (int frame = 0; frame <= last; ++frame) {
        take({projector.surface(), projector.show(frame), frame, frame < last ? 1 : plan.time.frames - last});
    }
}

class ClipFootage : public Footage {
public:
    explicit ClipFootage(const ClipPlan& plan)
        : projector_(plan),
          heard_(plan.make_scene()),
          track_(std::int64_t{plan.time.frames} * samples_a_frame, plan.music) {}

    [[nodiscard]] Point size() const override { return projector_.plan().size; }
    [[nodiscard]] int frames() const override { return projector_.plan().time.frames; }
    [[nodiscard]] std::string title() const override { return projector_.plan().title; }

    Samples next_sound() override {
        Samples samples = track_.next(samples_a_frame);
        if (frames_heard_++ >= heard_->moving_frames()) return samples;
        for (const Sound sound : heard_->advance()) track_.play(sound);
        if (heard_->is_over()) track_.end_tune();
        return samples;
    }

    Shot next_shot() override {
        const int frame = frames_shot_++;
        if (frame > projector_.last_frame()) return {projector_.surface()};
        return {projector_.surface(), projector_.show(frame)};
    }

private:
    static constexpr int samples_a_frame = sample_rate / frames_a_second;
    static_assert(sample_rate % frames_a_second == 0);

    Projector projector_;
    int frames_shot_ = 0;
    std::unique_ptr<Scene> heard_;  ///< The same scene again, played for its sounds.
    Soundtrack track_;
    int frames_heard_ = 0;
};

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

void record_gif(const std::filesystem::path& file, const ClipPlan& plan, const ReportProgress& report) {
    constexpr double first_pass = 0.3;
    const auto part_done = [&](const Shot& shot) { return static_cast<double>(shot.frame) / plan.time.frames; };
    std::map<Color, std::int64_t> seen;
    shoot(plan, [&](const Shot& shot) {
        report(first_pass * part_done(shot));
        count_colors(seen, shot);
    });
    GifWriter gif(file, plan.size, choose_gif_palette(plan.picture, plan.plain_colors, seen));
    shoot(plan, [&](const Shot& shot) {
        report(first_pass + (1 - first_pass) * part_done(shot));
        gif.add_frame(shot.surface, shot.changed, Milliseconds(shot.frames_held * 1000 / gif_frames_a_second));
    });
    gif.finish();
}

void record_cover(const std::filesystem::path& file, const ClipPlan& plan, const ReportProgress& report) {
    Projector projector(plan);
    projector.show(projector.last_frame(), report);
    const std::string png = encode_png(projector.surface());
    report(1);
    save_file(file, png);
}

ClipFormat format_of(const std::filesystem::path& file) {
    if (has_extension(file, ".png")) return ClipFormat::cover;
    return has_extension(file, ".gif") ? ClipFormat::gif : ClipFormat::video;
}

}  // namespace

void check_can_export_clip(const std::filesystem::path& file) {
    if (format_of(file) == ClipFormat::video) host().check_video(file);
    check_can_save(file);
}

void export_clip(const std::filesystem::path& file, const ClipContent& content, const ClipOptions& options,
                 const ReportProgress& report) {
    check_can_save(file);
    const ClipFormat format = format_of(file);
    const ClipPlan plan = plan_clip(content, format, options);
    switch (format) {
        case ClipFormat::video: host().write_video(file, std::make_shared<ClipFootage>(plan), report); break;
        case ClipFormat::gif: record_gif(file, plan, report); break;
        case ClipFormat::cover: record_cover(file, plan, report); break;
    }
}

void export_plain_gif(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size,
                      const ReportProgress& report) {
    constexpr double longest_seconds = 12;
    constexpr int rest_frames = 3 * gif_frames_a_second;
    check_can_save(file);
    const Picture picture = finished_picture(artwork);
    const int cell = checked_cell_size(picture, cell_size);
    const Artwork shown = without_padding(artwork);
    const double seconds = std::min(natural_seconds(shown), longest_seconds);
    const ClipTime time{std::max(1, static_cast<int>(seconds * gif_frames_a_second)), gif_frames_a_second};
    record_gif(file,
               {.make_scene = [&] { return make_bare_art_scene(shown, time, cell); },
                .size = {picture.width() * cell, picture.height() * cell},
                .time = {time.frames + rest_frames, gif_frames_a_second},
                .picture = histogram_of(picture),
                .plain_colors = {artwork.background}},
               report);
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
