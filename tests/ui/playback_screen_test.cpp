#include "ui/studio/playback_screen.hpp"

#include "io/gallery.hpp"
#include "io/system/files.hpp"
#include "support.hpp"
#include "ui/desk.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

TEST_CASE_METHOD(Desk, "The player follows saves of its file, and keeps the last good picture") {
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    open_playback(shell, {{.panels = {{{.entries = {{}}}}}}, folder / "a.json"});
    const Playback& playback = top<PlaybackScreen>().playback();
    app.update(1s);
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1], [5, 0, 2, 1], [5, 0, 4, 1]]})");
    app.update(1s);
    CHECK(playback.position() == 3);
    save_file(folder / "a.json", "{");
    app.update(1s);
    tap({SDL_SCANCODE_LEFT});
    CHECK(playback.position() == 2);
}

TEST_CASE_METHOD(Desk, "A looping script starts again on an empty field") {
    open_playback(shell, {.artwork = {.panels = {{{.entries = {{}}}}}}, .loop = true});
    const Playback& playback = top<PlaybackScreen>().playback();
    app.update(1s);
    CHECK(playback.position() == 1);
    app.update(3s);
    CHECK(playback.players()[0].field().stack().height() == 0);
}

TEST_CASE_METHOD(Desk, "The player counts a mural's pieces as the gallery does") {
    const std::filesystem::path file = test::source_file("config/art/mural-night-train.json");
    open_file(shell, file);
    tap({SDL_SCANCODE_END});
    const std::string pieces = with_commas(thumbnail_of(file).pieces);
    CHECK_SAYS(top<PlaybackScreen>().status(), "Piece " + pieces + " of " + pieces);
}

TEST_CASE_METHOD(Desk, "An export of an unsaved drawing is named after its title") {
    open_playback(shell, {.artwork = {.title = "My cat?", .panels = {{{.entries = {{}}}}}}});
    tap({SDL_SCANCODE_I, SDL_SCANCODE_ESCAPE});
    settle();
    CHECK(std::filesystem::exists(folder / "Pictures/My-cat-.png"));
}
