#include <SDL.h>

#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/speaker.hpp"

using namespace tetris;
using namespace tetris::ui;

// SDL's disk driver stands in for a sound device, which is there only while the folder of its file is.
TEST_CASE_METHOD(Desk, "Sound comes back when a device appears, and after one is changed for another") {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    const auto plug_in = [&](const std::string& device) {
        std::filesystem::create_directory(folder / device);
        SDL_setenv("SDL_DISKAUDIOFILE", (folder / device / "out").string().c_str(), 1);
    };
    const auto announce = [&](Uint32 type, Uint32 which, Uint8 is_microphone = 0) {
        SDL_Event event{};
        event.adevice = {.type = type, .which = which, .iscapture = is_microphone};
        app.handle(event);
    };
    const Speaker& speaker = shell.speaker;
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "none/out").string().c_str(), 1);
    open_settings(shell);
    tap({SDL_SCANCODE_DOWN});
    REQUIRE(speaker.device() == 0);

    plug_in("first");
    announce(SDL_AUDIODEVICEADDED, 0, 1);
    CHECK(speaker.device() == 0);
    announce(SDL_AUDIODEVICEADDED, 0);
    CHECK(SDL_GetAudioDeviceStatus(speaker.device()) == SDL_AUDIO_PLAYING);

    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "none/out").string().c_str(), 1);
    announce(SDL_AUDIODEVICEREMOVED, speaker.device());
    CHECK(speaker.device() == 0);
    for (const std::string device : {"second", "third"}) {
        plug_in(device);
        announce(SDL_AUDIODEVICEADDED, 0);
        CHECK(SDL_GetAudioDeviceStatus(speaker.device()) == SDL_AUDIO_PLAYING);
        CHECK(std::filesystem::exists(folder / device / "out"));
    }
}
