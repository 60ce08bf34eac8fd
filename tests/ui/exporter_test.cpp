#include "ui/exporter.hpp"

#include <filesystem>
#include <string>

#include "game/short_game.hpp"
#include "io/fixtures.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/export/clip_preview.hpp"
#include "ui/play/game_screen.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

Artwork one_piece_called(const std::string& title) { return {.title = title, .panels = {{{.entries = {{}}}}}}; }

/// A window on a system that has no ffmpeg.
class DeskWithoutFfmpeg : public Desk {
public:
    DeskWithoutFfmpeg() { SDL_setenv("PATH", "", 1); }
    DeskWithoutFfmpeg(const DeskWithoutFfmpeg&) = delete;
    DeskWithoutFfmpeg& operator=(const DeskWithoutFfmpeg&) = delete;
    ~DeskWithoutFfmpeg() { SDL_setenv("PATH", path_.c_str(), 1); }

    void remember(const ExportChoices& choices) { remember_export_choices(choices, user, shell.messages); }
    ExportChoices remembered() { return recall_export_choices(user, shell.messages); }

    /// Goes to a row of the export page that is so far down, and types its value.
    void type_into_row(int rows_down, const std::string& text) {
        for (int row = 0; row < rows_down; ++row) press(SDL_SCANCODE_DOWN);
        press(SDL_SCANCODE_RETURN);
        press_with_control(SDL_SCANCODE_A);
        type(text);
        tap({SDL_SCANCODE_RETURN});
    }

    [[nodiscard]] std::string saved(const std::string& name) const { return read_file(folder / name, mebibyte); }

    Exporter& exporter = shell.exporter;

private:
    std::string path_ = SDL_getenv("PATH");
};

}  // namespace

TEST_CASE_METHOD(DeskWithoutFfmpeg, "Without ffmpeg the window offers a GIF, and makes it behind another screen") {
    remember({.clip = {.seconds = 1}});
    open_playback(shell, {one_piece_called("さくら")});
    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN});
    CHECK_SAYS(exporter.status(), "needs ffmpeg");
    press(SDL_SCANCODE_G);
    CHECK_SAYS(exporter.status(), "さくら");
    open_settings(shell);
    app.draw();
    settle();
    CHECK_SAYS(exporter.status(), "Saved");
    CHECK(std::filesystem::exists(folder / "Pictures" / u8"さくら.gif"));

#ifndef _WIN32
    // With no PATH there is no program to show the folder, so it is named. Windows needs none.
    press_with_control(SDL_SCANCODE_F);
    CHECK_SAYS(messages.shown(), "Pictures");
#endif
    app.update(1min);
    CHECK(exporter.status().empty());
}

TEST_CASE_METHOD(DeskWithoutFfmpeg, "A replay has a key for its clip, and Esc first answers the export") {
    remember({.clip = {.seconds = 1}});
    open_replay(shell, test::game_of(2).record(), {});
    settle();
    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    CHECK(exporter.status().empty());
    CHECK(top<GameScreen>().is_under_way());
    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN, SDL_SCANCODE_G});
    CHECK(std::filesystem::exists(folder / "Pictures/Zen.gif"));
}

TEST_CASE_METHOD(DeskWithoutFfmpeg, "The export page remembers its choices but not the caption, and replaces no file") {
    open_playback(shell, {one_piece_called("Cat")});
    tap({SDL_SCANCODE_V, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT});
    type_into_row(1, "Hello");
    tap({SDL_SCANCODE_V});
    CHECK(remembered() == ExportChoices{ClipFormat::cover, {.shape = ClipShape::wide}});
    const std::string first = saved("Pictures/Cat-cover.png");
    CHECK(host().decode_image(first, {}, ".png").file_size == Point{1920, 1080});

    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN});
    CHECK(saved("Pictures/Cat-cover.png") == first);
    CHECK(saved("Pictures/Cat-cover-2.png") != first);
}

TEST_CASE_METHOD(DeskWithoutFfmpeg, "A chosen folder must exist, and then takes the player's PNG too") {
    open_playback(shell, {one_piece_called("Cat")});
    tap({SDL_SCANCODE_V, SDL_SCANCODE_UP});
    const Screen* const page = &shell.top();
    type_into_row(0, "mine");
    CHECK(&shell.top() != page);
    make_folder(folder / "mine");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_I});
    CHECK(std::filesystem::exists(folder / "mine/Cat.png"));
}

TEST_CASE_METHOD(DeskWithoutFfmpeg, "A file's name is no caption") {
    remember({.format = ClipFormat::cover});
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    open_file(shell, folder / "a.json");
    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN});
    remember({.format = ClipFormat::cover, .shows_caption = false});
    tap({SDL_SCANCODE_V, SDL_SCANCODE_RETURN});
    CHECK(saved("Pictures/a-cover.png") == saved("Pictures/a-cover-2.png"));
}

TEST_CASE_METHOD(DeskWithoutFfmpeg,
                 "Stored export choices open; damaged ones are set aside, and later ones left alone") {
    const ExportChoices stored{
        ClipFormat::gif,
        {.shape = ClipShape::square, .seconds = 15, .counters = false, .backdrop = rgb(0x10241E), .music = false},
        false,
        path_from("/clips/作品")};
    CHECK(parse_export_choices(test::fixture("export-v1.json")) == stored);
    CHECK(parse_export_choices(format_export_choices(stored)) == stored);

    save_file(user.export_choices(), R"({"seconds": 0})");
    CHECK(remembered() == ExportChoices());
    CHECK_SAYS(messages.shown(), "export-damaged.json");

    save_file(user.export_choices(), R"({"format_version": 99})");
    remember(stored);
    CHECK_SAYS(saved("export.json"), "99");
}

TEST_CASE("The preview shows the same frame however it came there, and plays round") {
    ClipPreview preview(JobRunner::at_once());
    Fonts fonts;
    const auto shown = [&] {
        const Surface surface = make_surface(200, 300);
        Canvas canvas;
        for (int turn = 0; turn < 2; ++turn) {
            preview.update({});
            canvas.begin({surface->w, surface->h});
            Frame frame(canvas, fonts, Theme(rgb(0)), 1, {-1, -1});
            preview.draw(frame, {0, 0, surface->w, surface->h});
        }
        canvas.finish(*surface);
        return encode_png(*surface);
    };
    preview.show(one_piece_called(""), ClipFormat::gif, {.seconds = 2});
    const std::string start = shown();
    preview.update(1s);
    const std::string middle = shown();
    CHECK(middle != start);
    preview.pause_at_end();
    CHECK(shown() != middle);
    CHECK_FALSE(preview.next_update());
    preview.transport().step(-1);
    CHECK(shown() == middle);
    preview.transport().toggle_pause();
    for (const Milliseconds passed : {1000ms, 50ms}) preview.update(passed);
    CHECK(shown() == start);
}
