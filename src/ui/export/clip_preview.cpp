#include "ui/export/clip_preview.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <utility>

#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// A frame that is later than this stops the clock, which would otherwise run away from a slow machine.
constexpr Milliseconds longest_lag{300};
constexpr std::chrono::seconds preview_step{1};

ClipPreview::Outline outline_of(const std::shared_ptr<Reel>& reel) {
    ClipPreview::Outline outline{reel->projector().plan(), reel->projector().last_frame()};
    outline.plan.make_scene = nullptr;
    return outline;
}

Point fitted_into(Point room, Point size) {
    const int width = std::max(1, std::min(room.x, room.y * size.x / size.y));
    return {width, std::max(1, width * size.y / size.x)};
}

/// By no more than half at a time, so that every pixel counts and thin lines do not flicker.
Surface reduced_to(Point size, SDL_Surface& whole) {
    const Point half{std::max(size.x, whole.w / 2), std::max(size.y, whole.h / 2)};
    Surface reduced = make_surface(half.x, half.y);
    SDL_SoftStretchLinear(&whole, nullptr, reduced.get(), nullptr);
    SDL_SetSurfaceBlendMode(reduced.get(), SDL_BLENDMODE_NONE);
    return half == size ? std::move(reduced) : reduced_to(size, *reduced);
}

Image still_of(const std::shared_ptr<Reel>& reel, int frame, Point size, const ReportProgress& report) {
    reel->projector().show(frame, report);
    return image_of(*reduced_to(size, reel->projector().surface()));
}

/// The canvas tells sprites apart by their keys, even those of two previews in turn.
std::uint64_t new_still_key() {
    static std::int64_t stills = 0;
    return hash_of({'p', 'v', ++stills});
}

}  // namespace

void ClipPreview::show(const ClipContent& content, ClipFormat format, const ClipOptions& options) {
    format_ = format;
    drawing_.cancel();
    reel_ = std::make_shared<Reel>(content, format, options);
    planning_.start(outline_of, reel_);
}

void ClipPreview::play_from_start() {
    time_ = {};
    is_paused_ = false;
}

void ClipPreview::pause_at(Milliseconds time) {
    time_ = std::max(time, Milliseconds::zero());
    is_paused_ = true;
}

const ClipPlan& ClipPreview::plan() const {
    static const ClipPlan blank;
    return outline_ ? outline_->plan : blank;
}

Milliseconds ClipPreview::length() const {
    return Milliseconds(outline_ ? 1000 * plan().time.frames / plan().time.frames_a_second : 1);
}

bool ClipPreview::is_held_up() const { return waited_ > longest_lag; }

void ClipPreview::update(Milliseconds passed) {
    collect();
    waited_ = planning_.is_busy() || drawing_.is_busy() ? waited_ + passed : Milliseconds();
    if (outline_ && moves() && !is_paused_ && !is_held_up()) {
        time_ = time_ < length() ? time_ + passed : Milliseconds();
    }
    order_frame();
}

void ClipPreview::collect() {
    try {
        if (std::optional<Outline> planned = planning_.take()) {
            outline_ = std::move(planned);
            problem_.clear();
            ordered_.reset();
        }
        if (const std::optional<Image> drawn = drawing_.take()) {
            still_ = surface_of(*drawn);
            SDL_SetSurfaceBlendMode(still_.get(), SDL_BLENDMODE_NONE);
            still_key_ = new_still_key();
        }
    } catch (const std::exception& error) {
        problem_ = error.what();
        outline_.reset();
        still_.reset();
    }
}

void ClipPreview::order_frame() {
    if (!outline_ || planning_.is_busy() || drawing_.is_busy() || room_ == Point()) return;
    const auto now = static_cast<int>(std::min(time_, length()).count() * plan().time.frames_a_second / 1000);
    const int last = outline_->last_frame;
    const Order order{moves() ? std::min(now, last) : last, fitted_into(room_, plan().size)};
    if (std::exchange(ordered_, order) != order) drawing_.start(still_of, reel_, order.frame, order.size);
}

std::optional<Milliseconds> ClipPreview::next_update() const {
    // A job wakes the window when it is done.
    if (planning_.is_busy() || drawing_.is_busy()) return is_held_up() ? std::nullopt : std::optional(longest_lag);
    if (!outline_ || !moves() || is_paused_) return std::nullopt;
    const Milliseconds frame_time(1000 / plan().time.frames_a_second);
    return frame_time - time_ % frame_time;
}

Transport ClipPreview::transport() {
    return {.is_running = !is_paused_,
            .toggle_pause = [this] { is_paused_ = !is_paused_; },
            .step = [this](int way) { pause_at(std::min(time_, length()) + way * preview_step); }};
}

void ClipPreview::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect foot = area.cut_bottom(frame.px(18) + frame.target(26));
    area = area.inset(frame.px(28), frame.px(6));
    room_ = {area.w, area.h};
    order_frame();
    if (!problem_.empty()) draw_banner(frame, area, problem_, theme.alarm);
    // One that was drawn for a larger window is about to be replaced.
    if (still_ && still_->w <= area.w && still_->h <= area.h) {
        const Rect place = area.centred(still_->w, still_->h);
        frame.outline(place.inset(-frame.px(2)), theme.raised, frame.px(2));
        frame.canvas().draw({still_.get(), still_key_}, {place.x, place.y});
        frame.add({.rect = place, .on_click = transport().toggle_pause});
    }
    if (is_held_up()) draw_banner(frame, area, tr("One moment…"), theme.accent);
    if (!outline_) return;

    const Rect line = foot.cut_bottom(frame.px(18)).inset(frame.px(28), 0);
    frame.text(line, tr("{0} × {1}", plan().size.x, plan().size.y), {13, theme.muted, Align::right});
    if (!moves()) return;
    const Milliseconds time = std::min(time_, length());
    frame.text(line, clock_text(time) + " / " + clock_text(length()), {13, theme.muted});
    draw_seek_bar(frame, foot,
                  {.position = static_cast<int>(time.count()),
                   .length = static_cast<int>(length().count()),
                   .on_seek = [this](int position) { pause_at(Milliseconds(position)); }});
}

}  // namespace tetris::ui
