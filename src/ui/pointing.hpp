#pragma once

#include <functional>
#include <map>
#include <vector>

#include <SDL_events.h>

#include "ui/input/gesture.hpp"
#include "ui/shell.hpp"
#include "ui/window.hpp"

namespace tetris::ui {

/// Works the hotspots of the last frame with the mouse or fingers. A finger that is on none of them steers the piece.
class Pointing {
public:
    /// `press` hears of the players' buttons that fingers work.
    Pointing(Shell& shell, std::function<void(const Press&)> press) : shell_(shell), press_(std::move(press)) {}

    /// Call after each frame.
    void take_hotspots(Frame& frame);
    /// Hotspots and a drag belong to the screen that was drawn, and must not outlive its turn on top.
    void forget_covered_screen();

    void on_mouse(const SDL_Event& event, const Window& window);
    void on_finger(const SDL_TouchFingerEvent& event, const Window& window);
    void on_mouse_gone() { pointer_.at = nowhere; }
    /// Shift and Alt are noted in step with the events, since the keyboard's own state runs ahead of waiting clicks.
    void on_key(const Press& press);
    void on_input_lost();

    [[nodiscard]] Point mouse() const { return pointer_.at; }
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return hotspots_; }
    [[nodiscard]] bool is_dragging() const { return drag_ != nullptr; }

private:
    static constexpr Point nowhere{-1, -1};

    struct Finger {
        Point from;
        Hotspot spot;  ///< That it came down on, or else an empty one.
        bool drags = false;
        bool has_strayed = false;  ///< Too far for a tap.
        int rows_scrolled = 0;
        std::optional<Gesture> gesture;
    };

    Finger put_down(Point at, Milliseconds time);
    void move(Finger& finger, Point at, Milliseconds time);
    void lift(Finger finger, Point at, Milliseconds time);
    void press(std::size_t action, bool down) const;
    void tap(const std::vector<Button>& buttons) const;

    /// A copy, because a click may close the screen and clear the list.
    [[nodiscard]] std::optional<Hotspot> hotspot_at(Point at, bool must_hear_hover = false) const;
    void click(const Hotspot& spot);
    void end_drag();

    Shell& shell_;
    std::function<void(const Press&)> press_;
    std::map<SDL_FingerID, Finger> fingers_;
    int finger_width_ = 1;  ///< In pixels.
    Pointer pointer_{nowhere};
    const Screen* drawn_ = nullptr;
    std::vector<Hotspot> hotspots_;
    std::function<void(const Pointer&)> drag_;
    Uint8 drag_button_ = 0;  ///< Only its release ends the drag.
};

}  // namespace tetris::ui
