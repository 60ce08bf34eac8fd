#include "ui/widgets/text_field.hpp"

#include "io/system/file_names.hpp"
#include "ui/desk.hpp"
#include "ui/studio/playback_screen.hpp"

using namespace tetris;
using namespace tetris::ui;

namespace {

struct PromptDesk : Desk {
    void ask(std::string_view offered) {
        open_settings(shell);
        ui::ask(shell, "?", offered, [this](const std::string& text) { answer = text; });
        app.draw();
    }

    void compose(const std::string& text) {
        SDL_Event event{};
        event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text.c_str())};
        app.handle(event);
    }

    std::string accepted() {
        tap({SDL_SCANCODE_RETURN});
        return answer;
    }

    std::string answer = "none";
};

}  // namespace

TEST_CASE_METHOD(PromptDesk, "The caret moves and erases by characters and by words") {
    ask("さくら one two");
    tap({SDL_SCANCODE_HOME, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DELETE});
    type("か");
    tap({SDL_SCANCODE_END});
    press_with_control(SDL_SCANCODE_LEFT);
    press_with_control(SDL_SCANCODE_BACKSPACE);
    CHECK(accepted() == "さから two");
}

TEST_CASE_METHOD(PromptDesk, "A selection is cut and pasted, and each change can be undone") {
    ask("abcd");
    tap({SDL_SCANCODE_RIGHT});
    press_with(KMOD_LSHIFT, SDL_SCANCODE_LEFT);
    press_with(KMOD_LSHIFT, SDL_SCANCODE_LEFT);
    press_with_control(SDL_SCANCODE_X);
    tap({SDL_SCANCODE_HOME});
    press_with_control(SDL_SCANCODE_V);
    press_with_control(SDL_SCANCODE_A);
    type("x");
    press_with_control(SDL_SCANCODE_Z);
    CHECK(accepted() == "cdab");
}

TEST_CASE_METHOD(PromptDesk, "A pasted name loses its line break, and a paste that is too long changes nothing") {
    ask("offered");
    SDL_SetClipboardText("山田 さくら\r\n");
    press_with_control(SDL_SCANCODE_V);
    SDL_SetClipboardText(std::string(TextField::most_characters, 'x').c_str());
    press_with_control(SDL_SCANCODE_V);
    CHECK(accepted() == "山田 さくら");
}

TEST_CASE_METHOD(PromptDesk, "A drag selects") {
    ask("offered");
    const int left = 165;
    const int y = 320;
    mouse(SDL_MOUSEBUTTONDOWN, {600, y});
    mouse(SDL_MOUSEBUTTONUP, {600, y});
    type("!");
    app.draw();
    mouse(SDL_MOUSEBUTTONDOWN, {600, y});
    mouse(SDL_MOUSEMOTION, {left, y});
    mouse(SDL_MOUSEBUTTONUP, {left, y});
    press_with_control(SDL_SCANCODE_C);
    tap({SDL_SCANCODE_END});
    press_with_control(SDL_SCANCODE_V);
    CHECK(accepted() == "offered!offered!");
}

TEST_CASE_METHOD(PromptDesk, "While an input method composes, Enter and Backspace are its own") {
    ask("offered");
    type("a");
    compose("さくら");
    tap({SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_RETURN});
    CHECK(answer == "none");
    type("桜");
    CHECK(accepted() == "a桜");
}

TEST_CASE_METHOD(PromptDesk, "A long text from an input method is taken whole, however it arrives") {
    std::string greeting;
    for (int i = 0; i < 6; ++i) greeting += "お誕生日おめでとう";
    ask("");
    compose(greeting);
    compose("");
    const std::size_t piece = GENERATE(30, 31);
    const bool is_cut = GENERATE(false, true);
    for (std::size_t at = 0; at < (is_cut ? 1 : greeting.size()); at += piece) type(greeting.substr(at, piece));
    CHECK(accepted() == greeting);
}

TEST_CASE("A typed path may be quoted, and may start with ~") {
    CHECK(typed_path("~") == home_folder());
    CHECK(typed_path(" \"~/My pictures/a.png\" ") == home_folder() / "My pictures" / "a.png");
    CHECK(typed_path("～/a") == home_folder() / "a");
    CHECK(typed_path("~a/~") == "~a/~");
}

TEST_CASE_METHOD(Desk, "Go to opens a file as well as a folder") {
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    open_browser(shell);
    tap({SDL_SCANCODE_G});
    type("a.json");
    tap({SDL_SCANCODE_RETURN});
    CHECK(top<PlaybackScreen>().playback().length() == 1);
}
