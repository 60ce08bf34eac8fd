#include "ui/exporter.hpp"

#include <filesystem>
#include <string>

#include "game/short_game.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/game_screen.hpp"

using namespace tetris;
using namespace tetris::ui;

namespace {

/// A window on a system that has no ffmpeg.
class DeskWithoutFfmpeg : public Desk {
public:
    DeskWithoutFfmpeg() { SDL_setenv("PATH", "", 1); }
    DeskWithoutFfmpeg(const DeskWithoutFfmpeg&) = delete;
    DeskWithoutFfmpeg& operator=(const DeskWithoutFfmpeg&) = delete;
    ~DeskWithoutFfmpeg() { SDL_setenv("PATH", path_.c_str(), 1); }

    const Exporter& exporter = shell.exporter;

private:
    std::string path_ = SDL_getenv("PATH");
};

}  // namespace

TEST_CASE_METHOD(DeskWithoutFfmpeg, "Without ffmpeg the window offers a GIF, and makes it behind another screen") {
    open_playback(shell, {.artwork = {.title = "さくら", .panels = {{{.entries = {{}}}}}}});
    tap({SDL_SCANCODE_V});
    CHECK_SAYS(exporter.status(), "needs ffmpeg");
    press(SDL_SCANCODE_G);
    CHECK_SAYS(exporter.status(), "さくら");
    open_settings(shell);
    app.draw();
    settle();
    CHECK_SAYS(messages.shown(), "Saved");
    CHECK(std::filesystem::exists(folder / "exports" / u8"さくら.gif"));
}

TEST_CASE_METHOD(DeskWithoutFfmpeg, "A replay has a key for its clip, and Esc first answers the export") {
    open_replay(shell, test::game_of(2).record(), {});
    settle();
    tap({SDL_SCANCODE_V, SDL_SCANCODE_ESCAPE});
    CHECK(exporter.status().empty());
    CHECK(top<GameScreen>().is_under_way());
    tap({SDL_SCANCODE_V, SDL_SCANCODE_G});
    settle();
    CHECK(std::filesystem::exists(folder / "exports/Zen.gif"));
}
