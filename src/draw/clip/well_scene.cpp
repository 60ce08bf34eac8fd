#include "draw/clip/well_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "draw/clip/clip_words.hpp"
#include "draw/clip/pace.hpp"
#include "draw/easing.hpp"

namespace tetris {
namespace {

/// The first piece is well on its way in the first frame, which is often a clip's thumbnail.
constexpr double pieces_before_first_landing = 0.6;
/// Across the frame's shorter side at the start: about as many as a player sees.
constexpr double opening_cells = 12;
/// With fewer, a tiny well's pieces would cross the frame in a blink.
constexpr double fewest_cells_across = 9;
/// The floor's place at the start, as a share of the frame's height. Apps cover what is below.
constexpr double opening_floor = 0.73;
/// In seconds. The camera stays close, and is then not fully back before the second.
constexpr double stays_close = 1;
constexpr double pulled_back = 4.2;
/// It makes room for the pieces that land within so many seconds.
constexpr double looks_ahead = 0.7;
/// Each of the camera's moves is spread over this many seconds before and after.
constexpr double smoothing_seconds = 0.35;

/// The mean of each value's neighbours, taken twice so that no corners are left.
std::vector<double> smoothed(std::vector<double> values, int reach) {
    const int last = static_cast<int>(values.size()) - 1;
    for (int round = 0; round < 2; ++round) {
        const std::vector<double> before = std::exchange(values, std::vector<double>(values.size()));
        for (int i = 0; i <= last; ++i) {
            for (int j = i - reach; j <= i + reach; ++j) values[i] += before[std::clamp(j, 0, last)] / (2 * reach + 1);
        }
    }
    return values;
}

/// A photo looks best on a dark shade of its own, unless its artist has chosen a colour.
Color backdrop_for(const Artwork& artwork) {
    const Picture picture = cropped(finished_picture(artwork));
    const int cells = cell_count(picture);
    // With fewer colours it may be a flag or a code, whose dark edges would be lost.
    constexpr std::size_t colors_of_a_photo = 16;
    const bool is_photo =
        cells == picture.width() * picture.height() && histogram_of(picture).size() >= colors_of_a_photo;
    if (!is_photo || artwork.background != contrasting_background(picture)) return artwork.background;
    std::array<int, 3> sum{};
    for (const std::optional<Color>& cell : picture)
        sum = {sum[0] + cell->red, sum[1] + cell->green, sum[2] + cell->blue};
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sum[channel] / cells); };
    return mix(rgb(0x10131C), {mean(0), mean(1), mean(2)}, 14);
}

}  // namespace

WellScene::WellScene(const Artwork& artwork, ClipTime time, ClipLook look, std::optional<int> bare_cell_size)
    : view_(artwork),
      look_(std::move(look)),
      author_(artwork.author),
      backdrop_(look_.backdrop ? *look_.backdrop : backdrop_for(artwork)),
      frames_a_second_(time.frames_a_second),
      closing_frames_(time.closing()) {
    if (bare_cell_size)
        bare_camera_ = {-1.0 * artwork.panels[0].first_column * *bare_cell_size, 0, 1.0 * *bare_cell_size};
    const int pieces = artwork.length();
    const int frames = std::max(1, time.frames - closing_frames_ - (bare_camera_ ? 0 : time.rest()));
    // A viewer who sees no picture coming after a few seconds has gone.
    constexpr Pace::Start brisk{0.8, 4};
    const Pace pace((pieces + pieces_before_first_landing) * piece_seconds, {frames, frames_a_second_}, 0.5, brisk);
    positions_ = {-pieces_before_first_landing};
    for (int frame = 0; frame < pace.frames(); ++frame) {
        const double from = positions_.back();
        // Rounding must not leave the last piece in the air.
        const double to = frame + 1 == pace.frames()
                              ? pieces
                              : std::min<double>(pieces, from + pace.seconds_after(frame) / piece_seconds);
        for (auto next = std::ssize(landings_) + 1; static_cast<double>(next) <= to; ++next) {
            landings_.push_back(frame + part_between(static_cast<double>(next), from, to));
        }
        positions_.push_back(to);
    }
}

double WellScene::position_at(int frame) const {
    return std::max(0.0, positions_[std::clamp(frame, 0, last_landing())]);
}

std::vector<Sound> WellScene::advance() {
    const int before = static_cast<int>(position_at(frame_));
    const int after = static_cast<int>(position_at(++frame_));
    int most_lines = 0;
    for (int entry = before; entry < after; ++entry) {
        lines_ += view_.well().drops()[entry].lines;
        most_lines = std::max(most_lines, view_.well().drops()[entry].lines);
    }
    std::vector<Sound> sounds;
    if (after > before) sounds.push_back(Sound::drop);
    if (most_lines > 0) sounds.push_back(Sound::clear);
    if (frame_ == last_landing()) sounds.push_back(Sound::finish);
    return sounds;
}

std::vector<Camera> WellScene::camera_path(Rect area, const Camera& whole_well) const {
    const Well& well = view_.well();
    const double closest = std::max(whole_well.cell, std::min(area.w, area.h) / opening_cells);
    const int ahead = static_cast<int>(looks_ahead * frames_a_second_);
    std::vector<double> middles;
    std::vector<double> zooms;  // From 0 at the closest to 1 for the whole well, by ratio.
    for (int frame = 0; frame <= last_landing(); ++frame) {
        const int last =
            std::min(static_cast<int>(position_at(frame + ahead)), static_cast<int>(well.drops().size()) - 1);
        int left = well.width();
        int right = 0;
        for (int entry = std::clamp(static_cast<int>(position_at(frame - ahead / 2)), 0, last); entry <= last;
             ++entry) {
            left = std::min(left, well.drops()[entry].landed.pivot.x);
            right = std::max(right, well.drops()[entry].landed.pivot.x + 1);
        }
        // While the camera may not yet pull back, it is where pieces land that must stay in sight.
        const int landing = std::min(static_cast<int>(position_at(frame + ahead / 4)), last);
        middles.push_back(well.drops()[landing].landed.pivot.x + 0.5);
        // Room for a piece on each side of the work, and for two above it.
        const double cell =
            std::min(area.w / (right - left + 4.0), opening_floor * area.h / (well.drops()[last].height + 4));
        const double zoom =
            closest > whole_well.cell ? part_between(std::log(cell), std::log(closest), std::log(whole_well.cell)) : 1;
        zooms.push_back(std::max(zoom, zooms.empty() ? 0 : zooms.back()));
    }
    const int reach = static_cast<int>(smoothing_seconds * frames_a_second_);
    middles = smoothed(std::move(middles), reach);
    zooms = smoothed(std::move(zooms), reach);

    const double end = seconds_at(last_landing());
    const double start = std::min(stays_close, end / 4);
    std::vector<Camera> path;
    for (int frame = 0; frame <= last_landing(); ++frame) {
        const double now = seconds_at(frame);
        const double allowed = eased(part_between(now, start, start * pulled_back / stays_close));
        const double zoom = std::lerp(zooms[frame] * allowed, 1, eased(part_between(now, 0.6 * end, end)));
        const double cell = closest * std::pow(whole_well.cell / closest, zoom);
        // It may stray from the middle of the well only as far as the walls stay out of sight.
        const double leeway = std::max(0.0, (view_.whole().width - area.w / cell) / 2);
        const double middle = std::clamp(middles[frame], well.width() / 2.0 - leeway, well.width() / 2.0 + leeway);
        path.push_back({area.w / 2.0 - middle * cell, std::lerp(opening_floor * area.h, whole_well.floor, zoom), cell});
    }
    return path;
}

void WellScene::draw(Canvas& canvas, Rect area) {
    const double closed = eased(part_between(frame_, last_landing(), moving_frames()));
    const WellMoment moment{position_at(frame_), [this](int entry) { return seconds_at(frame_ - landings_[entry]); },
                            closed};
    if (bare_camera_) {
        view_.draw(canvas, area, {bare_camera_->left, 1.0 * area.h, bare_camera_->cell}, backdrop_, moment);
        return;
    }
    const Rect local{0, 0, area.w, area.h};
    const Bounds cells = view_.picture();
    const Rect picture = finished_picture_rect(local, look_, {cells.width, cells.height});
    const Camera at_rest = Camera::fitting(cells, picture);
    if (std::exchange(path_size_, {area.w, area.h}) != Point{area.w, area.h}) {
        // As near to its rest as it can be with the whole well in sight.
        Camera whole_well = Camera::fitting(view_.whole(), local);
        whole_well.cell = std::min({whole_well.cell, at_rest.cell, std::min(area.w, area.h) / fewest_cells_across});
        whole_well.floor =
            std::min(area.h - whole_well.cell, std::max(at_rest.floor, view_.whole().height * whole_well.cell));
        path_ = camera_path(local, whole_well);
    }
    Camera camera = path_[std::min(frame_, last_landing())].towards(at_rest, closed);
    camera.left += area.x;
    camera.floor += area.y;
    view_.draw(canvas, area, camera, backdrop_, moment);
    // The counters stay under the floor, wherever that is.
    const int top = area.y + picture.y;
    const Rect content{area.x + picture.x, top, picture.w,
                       static_cast<int>(camera.floor - closed * cells.corner.y * camera.cell) - top};
    draw_clip_words(canvas, fonts_, area, look_, backdrop_, content,
                    counters_text(static_cast<int>(moment.position), lines_, author_), is_over());
}

}  // namespace tetris
