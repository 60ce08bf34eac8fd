#pragma once

#include <map>
#include <memory>
#include <vector>

#include <SDL_events.h>

#include "ui/input/controls.hpp"

namespace tetris::ui {

/// Opens game controllers as they are plugged in, and turns their events into presses.
class Controllers {
public:
    /// Those that are already there arrive as events too. Without controller support there are simply none.
    static void start();

    std::vector<Press> handle(const SDL_Event& event);

private:
    std::vector<Press> move_stick(const SDL_ControllerAxisEvent& event);

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
    std::map<std::pair<SDL_JoystickID, int>, int> stick_;  ///< For each axis: -1, 0 or 1.
};

}  // namespace tetris::ui
