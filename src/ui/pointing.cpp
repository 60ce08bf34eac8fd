#include "ui/pointing.hpp"

#include <algorithm>
#include <ranges>

namespace tetris::ui {

void Pointing::take_hotspots(Frame& frame) {
    drawn_ = &shell_.top();
    hotspots_ = frame.take_hotspots();
    finger_width_ = frame.px(finger_size);
}

void Pointing::forget_covered_screen() {
    if (!shell_.empty() && &shell_.top() == drawn_) return;
    hotspots_.clear();
    std::erase_if(fingers_, [](const auto& finger) { return !finger.second.spot.action; });
    drag_ = nullptr;
}

void Pointing::on_key(const Press& press) {
    pointer_.shift = press.shift;
    pointer_.alt = press.alt;
}

void Pointing::on_input_lost() {
    drag_ = nullptr;
    fingers_.clear();
    pointer_.shift = pointer_.alt = false;
}

std::optional<Hotspot> Pointing::hotspot_at(Point at, bool must_hear_hover) const {
    // What was drawn last lies on top.
    const auto from_top = std::views::reverse(hotspots_);
    const auto found = std::ranges::find_if(
        from_top, [&](const Hotspot& spot) { return spot.rect.contains(at) && (!must_hear_hover || spot.on_hover); });
    return found == from_top.end() ? std::nullopt : std::optional(*found);
}

void Pointing::click(const Hotspot& spot) {
    if (!spot.on_click) return;
    shell_.speaker.play(Sound::menu_accept);
    spot.on_click();
}

void Pointing::end_drag() {
    drag_ = nullptr;
    shell_.top().on_drag_end();
}

void Pointing::on_mouse(const SDL_Event& event, const Window& window) {
    forget_covered_screen();
    const bool moved = event.type == SDL_MOUSEMOTION;
    const Point before = pointer_.at;
    pointer_.at =
        window.to_pixels(moved ? Point{event.motion.x, event.motion.y} : Point{event.button.x, event.button.y});
    // A window that opens under a resting pointer hears of it as motion, which must not choose anything.
    if (moved && (before == nowhere || before == pointer_.at)) return;
    if (drag_) {
        drag_(pointer_);
        if (event.type == SDL_MOUSEBUTTONUP && event.button.button == drag_button_) end_drag();
        return;
    }
    if (event.type == SDL_MOUSEBUTTONUP) return;

    if (!moved && shell_.controls.source() == Press::Source::touch) shell_.controls.set_source(Press::Source::keyboard);
    const std::optional<Hotspot> spot = hotspot_at(pointer_.at, moved);
    if (!spot) return;
    if (spot->on_hover) spot->on_hover();
    if (moved) return;
    drag_button_ = event.button.button;
    pointer_.right_button = event.button.button == SDL_BUTTON_RIGHT;
    pointer_.middle_button = event.button.button == SDL_BUTTON_MIDDLE;
    drag_ = spot->on_drag;
    if (spot->on_drag) spot->on_drag(pointer_);
    if (event.button.button == SDL_BUTTON_LEFT) click(*spot);
}

void Pointing::on_finger(const SDL_TouchFingerEvent& event, const Window& window) {
    forget_covered_screen();
    const Point size = window.size_in_pixels();
    const Point at{static_cast<int>(event.x * static_cast<float>(size.x)),
                   static_cast<int>(event.y * static_cast<float>(size.y))};
    const Milliseconds time(event.timestamp);
    const auto finger = fingers_.find(event.fingerId);
    if (event.type == SDL_FINGERDOWN) {
        shell_.controls.set_source(Press::Source::touch);
        fingers_.insert_or_assign(event.fingerId, put_down(at, time));
    } else if (finger != fingers_.end() && event.type == SDL_FINGERMOTION) {
        move(finger->second, at, time);
    } else if (finger != fingers_.end()) {
        lift(std::move(fingers_.extract(finger).mapped()), at, time);
    }
}

Pointing::Finger Pointing::put_down(Point at, Milliseconds time) {
    pointer_ = {nowhere};
    const std::optional<Hotspot> spot = hotspot_at(at);
    Finger finger{at, spot.value_or(Hotspot())};
    // A little over half a finger is about a cell of a phone's field, so the piece keeps up with the drag.
    if (!spot && !shell_.top().steering_buttons().empty())
        finger.gesture.emplace(at, time, std::max(1, finger_width_ * 3 / 5));
    if (finger.spot.action) press(*finger.spot.action, true);
    if (finger.spot.on_drag && !drag_) {
        finger.drags = true;
        drag_ = finger.spot.on_drag;
        drag_({at});
    }
    return finger;
}

void Pointing::move(Finger& finger, Point at, Milliseconds time) {
    if (finger.gesture) return tap(finger.gesture->move_to(at, time));
    if (finger.drags && drag_) return drag_({at});
    const Point back{finger.from.x - at.x, finger.from.y - at.y};
    const int farther = std::abs(back.x) > std::abs(back.y) ? back.x : back.y;
    finger.has_strayed = finger.has_strayed || 3 * std::abs(farther) > finger_width_;
    // A list scrolls from any part of it, such as a row or a row's arrow.
    const auto list = std::ranges::find_if(hotspots_, [&](const Hotspot& spot) {
        return (spot.on_scroll || spot.on_swipe) && spot.rect.contains(finger.from);
    });
    const int rows = farther / finger_width_;
    if (list == hotspots_.end() || rows == finger.rows_scrolled || (list->on_swipe && finger.rows_scrolled != 0))
        return;
    const int step = rows - std::exchange(finger.rows_scrolled, rows);
    list->on_swipe ? list->on_swipe(step > 0 ? 1 : -1) : list->on_scroll(step);
}

void Pointing::lift(Finger finger, Point at, Milliseconds time) {
    if (finger.gesture) return tap(finger.gesture->lift(at, time));
    if (finger.spot.action) return press(*finger.spot.action, false);
    if (finger.drags && drag_) return end_drag();
    // Not as it comes down, since it may be about to scroll. A browser also opens its pickers and keyboard only now.
    if (finger.has_strayed) return;
    if (const std::optional<Hotspot> row = hotspot_at(finger.from, true)) row->on_hover();
    click(finger.spot);
}

void Pointing::press(std::size_t action, bool down) const {
    press_({.source = Press::Source::touch, .code = static_cast<int>(action), .down = down});
}

void Pointing::tap(const std::vector<Button>& buttons) const {
    for (const Button button : buttons) {
        for (const bool down : {true, false}) press(static_cast<std::size_t>(button), down);
    }
}

}  // namespace tetris::ui
