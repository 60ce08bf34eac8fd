#pragma once

#include <functional>
#include <vector>

#include <SDL_events.h>

#include "ui/shell.hpp"
#include "ui/window.hpp"

namespace tetris::ui {

/// Works the hotspots of the last frame with the mouse.
class Pointing {
public:
    explicit Pointing(Shell& shell) : shell_(shell) {}

    /// Call after each frame.
    void take_hotspots(Frame& frame);
    /// Hotspots and a drag belong to the screen that was drawn, and must not outlive its turn on top.
    void forget_covered_screen();

    void on_mouse(const SDL_Event& event, const Window& window);
    void on_mouse_gone() { pointer_.at = nowhere; }
    /// Shift and Alt are noted in step with the events, since the keyboard's own state runs ahead of waiting clicks.
    void on_key(const Press& press);
    void on_input_lost();

    [[nodiscard]] Point mouse() const { return pointer_.at; }
    [[nodiscard]] bool is_dragging() const { return drag_ != nullptr; }

private:
    static constexpr Point nowhere{-1, -1};

    /// A copy, because a click may close the screen and clear the list.
    [[nodiscard]] std::optional<Hotspot> hotspot_at(Point at, bool must_hear_hover = false) const;
    void click(const Hotspot& spot);
    void end_drag();

    Shell& shell_;
    Pointer pointer_{nowhere};
    const Screen* drawn_ = nullptr;
    std::vector<Hotspot> hotspots_;
    std::function<void(const Pointer&)> drag_;
    Uint8 drag_button_ = 0;  ///< Only its release ends the drag.
};

}  // namespace tetris::ui
