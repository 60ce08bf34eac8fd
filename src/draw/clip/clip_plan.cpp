#include "draw/clip/clip_plan.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "art/padding.hpp"
#include "draw/clip/art_scene.hpp"
#include "draw/clip/replay_scene.hpp"
#include "draw/frame.hpp"
#include "media/host.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

ClipShape suitable_shape(const Artwork& artwork, const Picture& picture) {
    if (artwork.is_one_field()) return ClipShape::tall;
    if (2 * picture.width() >= 3 * picture.height()) return ClipShape::wide;
    // A well needs room above its picture, for the pieces to fall through.
    return artwork.is_well() || 4 * picture.height() > 5 * picture.width() ? ClipShape::tall : ClipShape::square;
}

ClipShape suitable_shape(const Setup& setup) {
    const Rules rules = setup.rules();
    return rules.width < rules.visible_rows && setup.seats() == 1 ? ClipShape::tall : ClipShape::wide;
}

/// A game is best at its true speed, up to the minute that most sites allow a short video.
int suitable_seconds(const Excerpt& excerpt, ClipFormat format) {
    constexpr double seconds_on_result = 2.5;
    const double longest = format == ClipFormat::gif ? 30 : 60;
    return static_cast<int>(std::ceil(std::min(natural_seconds(excerpt) + seconds_on_result, longest)));
}

Excerpt excerpt_of(const Timeline& timeline, const ClipOptions& options) {
    const Milliseconds length = timeline.stops.back();
    Excerpt excerpt{timeline, options.from.value_or(std::chrono::seconds(0))};
    if (options.to) excerpt.to = *options.to;
    if (excerpt.from >= excerpt.to) throw Error(tr("the clip must begin before it ends"));
    if (excerpt.from > Milliseconds::zero() && excerpt.from >= length) {
        throw Error(tr("the clip cannot begin at {0}: the game ends at {1}", clock_text(excerpt.from),
                       clock_text(length, true)));
    }
    return excerpt;
}

ClipTime time_of(int seconds, ClipFormat format) {
    const int rate = format == ClipFormat::gif ? gif_frames_a_second : Footage::frames_a_second;
    return {seconds * rate, rate};
}

// These two make the choices that depend on the content.

ClipPlan plan_for(const Artwork& artwork, ClipFormat format, const ClipOptions& options, const ClipLook& look) {
    const Artwork shown = without_padding(artwork);
    const Picture picture = cropped(finished_picture(artwork));
    const ClipTime time = time_of(options.seconds ? *options.seconds : suitable_seconds(shown), format);
    return {.make_scene = [shown, time, look] { return make_art_scene(shown, time, look); },
            .shape = suitable_shape(shown, picture),
            .time = time,
            .picture = histogram_of(picture),
            .plain_colors = {shown.background}};
}

ClipPlan plan_for(const Timeline& timeline, ClipFormat format, const ClipOptions& options, const ClipLook& look) {
    const Setup& setup = timeline.checkpoints.front().setup();
    const Excerpt excerpt = excerpt_of(timeline, options);
    const ClipTime time = time_of(options.seconds ? *options.seconds : suitable_seconds(excerpt, format), format);
    return {.make_scene = [excerpt, time, look] { return std::make_unique<ReplayScene>(excerpt, time, look); },
            .shape = suitable_shape(setup),
            .time = time};
}

}  // namespace

std::string title_of(const ClipContent& content) {
    const auto* const artwork = std::get_if<Artwork>(&content);
    return artwork != nullptr ? artwork->title : std::get<Timeline>(content).checkpoints.front().setup().title();
}

std::string usual_caption(const ClipContent& content) {
    return std::holds_alternative<Artwork>(content) ? title_of(content) : "";
}

ClipPlan plan_clip(const ClipContent& content, ClipFormat format, const ClipOptions& options) {
    const ClipLook look{options.caption.value_or(usual_caption(content)), options.counters, options.backdrop};
    ClipPlan plan = std::visit([&](const auto& one) { return plan_for(one, format, options, look); }, content);
    plan.shape = options.shape.value_or(plan.shape);
    const Point full = info_of(plan.shape).size;
    // A GIF has no compression to speak of.
    plan.size = options.size.value_or(format == ClipFormat::gif ? Point{full.x / 2, full.y / 2} : full);
    plan.title = title_of(content);
    plan.music = options.music;
    plan.backdrop = plan.make_scene()->backdrop();
    plan.plain_colors.insert(plan.plain_colors.end(), {plan.backdrop, Theme(plan.backdrop).text});
    return plan;
}

}  // namespace tetris
