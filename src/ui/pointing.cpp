#include "ui/pointing.hpp"

#include <algorithm>
#include <ranges>

namespace tetris::ui {

void Pointing::take_hotspots(Frame& frame) {
    drawn_ = &shell_.top();
    hotspots_ = frame.take_hotspots();
}

void Pointing::forget_covered_screen() {
    if (!shell_.empty() && &shell_.top() == drawn_) return;
    hotspots_.clear();
    drag_ = nullptr;
}

void Pointing::on_key(const Press& press) {
    pointer_.shift = press.shift;
    pointer_.alt = press.alt;
}

void Pointing::on_input_lost() {
    drag_ = nullptr;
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

}  // namespace tetris::ui
