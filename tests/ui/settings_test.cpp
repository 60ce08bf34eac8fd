#include <SDL_scancode.h>

#include "io/fixtures.hpp"
#include "support.hpp"
#include "ui/settings/settings_file.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace tetris::test;

namespace {

Settings settings_from(std::string_view text) {
    std::vector<std::string> ignored;
    return parse_settings(text, ignored);
}

}  // namespace

TEST_CASE("The shipped settings file is the defaults") {
    CHECK(read_file(source_file("config/settings.json"), mebibyte) == format_settings({}));
}

TEST_CASE("Version 1 settings open whole, and survive being written") {
    const Settings settings = settings_from(fixture("settings-v1.json"));
    const Settings expected{
        "プレイヤー",    90, 0, 5, 6, 12, 250, 0, 40, 24, 16, 144, rgb(0xE9E6DE), false, true, true, 0, 100,
        guideline_keys()};
    CHECK(settings == expected);
    CHECK(settings_from(format_settings(settings)) == settings);
}

TEST_CASE("A bad setting is named with its range") {
    CHECK_REFUSED(settings_from(R"({"field_width": 3})"), "field_width must be a whole number from 4 to 32, not 3");
    CHECK_REFUSED(settings_from(R"({"ghost": "no"})"), "ghost must be true or false");
    CHECK_REFUSED(settings_from(R"({"keys": {"hold": "Spacebar"}})"), "keys.hold");
    CHECK_REFUSED(settings_from(R"({"keys": {"hold": "Q", "turn": "q"}})"), "already bound");
}

TEST_CASE("A key in the file takes over from its default use") {
    const Bindings keys = settings_from(R"({"keys": {"turn": "z"}})").keys;
    CHECK(keys[static_cast<std::size_t>(Button::hold)] == std::vector<int>{SDL_SCANCODE_C});
}

TEST_CASE("Broken settings are never written over") {
    const TemporaryFolder folder;
    save_file(folder / "settings.json", "{oops");
    CHECK_REFUSED(save_settings(folder / "settings.json", {}, {}), "line 1");
    CHECK(read_file(folder / "settings.json", 100) == "{oops");
}

TEST_CASE("Saving a setting keeps comments, unknown keys, line ends and edits made meanwhile") {
    const TemporaryFolder folder;
    const std::string start =
        "\xEF\xBB\xBF// Mine }\r\n{\"note\": [\"a \\\" }\", {\"ghost\": 1}], /* \"ghost\": */ \"ghost\": ";
    save_file(folder / "a.json", start + "true, \"cell_size\": 40 // big\r\n}");
    const Settings saved = save_settings(folder / "a.json", {}, {.frame_cap = 144, .ghost = false});
    CHECK(read_file(folder / "a.json", 1000) ==
          start + "false, \"cell_size\": 40, // big\r\n  \"frame_cap\": 144\r\n}");
    CHECK(saved == Settings{.cell_size = 40, .frame_cap = 144, .ghost = false});
}

TEST_CASE("Saved keys read back as they were set, whatever the file left to the defaults") {
    const TemporaryFolder folder;
    for (const std::string text : {"{}", R"({"keys": {"turn": "z"}})", R"({"keys":{"hold":"Up"},"keys":{}})"}) {
        save_file(folder / "a.json", text);
        const Settings before = settings_from(text);
        Settings after = before;
        after.keys[static_cast<std::size_t>(Button::turn)] = {SDL_SCANCODE_Q};
        CHECK(save_settings(folder / "a.json", before, after) == after);
        CHECK(settings_from(read_file(folder / "a.json", 1000)) == after);
    }
}
