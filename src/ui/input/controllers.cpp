#include "ui/input/controllers.hpp"

#include <cstdlib>

#include <SDL.h>

namespace tetris::ui {
namespace {

Press press_on(SDL_JoystickID controller, int button, bool down) {
    return {.source = Press::Source::controller, .code = button, .down = down, .device = controller};
}

}  // namespace

void Controllers::start() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::vector<Press> Controllers::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* const controller = SDL_GameControllerOpen(event.cdevice.which)) {
                open_.insert_or_assign(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                                       decltype(open_)::mapped_type(controller, SDL_GameControllerClose));
            }
            return {};
        case SDL_CONTROLLERDEVICEREMOVED: open_.erase(event.cdevice.which); return {};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return {press_on(event.cbutton.which, event.cbutton.button, event.cbutton.state == SDL_PRESSED)};
        case SDL_CONTROLLERAXISMOTION: return move_stick(event.caxis);
        default: return {};
    }
}

std::vector<Press> Controllers::move_stick(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return {};
    int& held = stick_[{event.which, event.axis}];
    // It lets go nearer the middle than it takes hold, so that a trembling thumb does not tap.
    const int threshold = held * event.value > 0 ? 12'000 : 18'000;
    const int sign = event.value < 0 ? -1 : 1;
    const int pushed = std::abs(event.value) < threshold ? 0 : sign;
    const auto button = [&](int way) -> int {
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) return way < 0 ? stick_up : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        return way < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    };
    std::vector<Press> presses;
    if (pushed != held && held != 0) presses.push_back(press_on(event.which, button(held), false));
    if (pushed != held && pushed != 0) presses.push_back(press_on(event.which, button(pushed), true));
    held = pushed;
    return presses;
}

}  // namespace tetris::ui
