#include <fstream>

#include "art/measure.hpp"
#include "io/system/files.hpp"
#include "media/png_writer.hpp"
#include "paint/enlarged.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/desk.hpp"
#include "ui/studio/browser_screen.hpp"
#include "ui/studio/import_screen.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace tetris::ui;

namespace {

Picture crab() {
    return picture_from(
        {"aa........aa", "a.a.b..b.a.a", ".a.cdccdc.a.", "..ecfccgce..", ".hccccccccb.", "h.h......b.b"});
}

class ImportDesk : public Desk {
public:
    ImportDesk() { save_file(image, encode_png(*surface_of(enlarged(crab(), 5)))); }

    const ImportModel& settled() {
        const ImportModel& model = top<ImportScreen>().model();
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        while (model.is_busy() && std::chrono::steady_clock::now() < deadline) {
            SDL_Delay(2);
            app.update(Milliseconds(2));
        }
        REQUIRE_FALSE(model.is_busy());
        app.draw();
        return model;
    }

    std::filesystem::path image = folder / "crab.png";
};

}  // namespace

TEST_CASE_METHOD(ImportDesk, "An image opens already on auto, and a save asked for at once waits for the painting") {
    open_file(shell, image);
    tap({SDL_SCANCODE_S});
    settled();
    const Artwork saved = load_art(user.art() / "crab.json").artwork;
    CHECK(finished_picture(saved) == crab());
    CHECK(saved.title == "Crab");
}

TEST_CASE_METHOD(ImportDesk, "The preview follows the width, the colours and the crop") {
    open_file(shell, image);
    settled();
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
    const Picture picture = finished_picture(*settled().artwork());
    CHECK(picture.width() == 16);
    CHECK(histogram_of(picture).size() == 4);

    mouse(SDL_MOUSEBUTTONDOWN, {30, 80});
    mouse(SDL_MOUSEMOTION, {200, 400});
    mouse(SDL_MOUSEBUTTONUP, {200, 400});
    REQUIRE(settled().choices().crop);
    CHECK(settled().chosen()->subject.width() < 8);
    mouse(SDL_MOUSEBUTTONDOWN, {200, 250});
    mouse(SDL_MOUSEBUTTONUP, {200, 250});
    CHECK_FALSE(settled().choices().crop);
}

TEST_CASE_METHOD(ImportDesk, "A size past the limit is explained, and nothing is saved") {
    open_file(shell, image);
    tap({SDL_SCANCODE_RETURN});
    type("500");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_S});
    CHECK_SAYS(settled().problem(), "over the limit");
    CHECK(messages.is_problem());
    CHECK_FALSE(std::filesystem::exists(user.art()));
}

TEST_CASE_METHOD(ImportDesk, "The browser lists what can be opened, and opens it") {
    std::filesystem::create_directory(folder / "Zoo");
    for (const char* name : {"notes.doc", ".hidden.png", "Broken.PNG"}) std::ofstream(folder / name) << "x";
    std::vector<std::string> names;
    for (const FolderEntry& entry : list_folder(folder.path())) names.push_back(entry.path.filename().string());
    CHECK(Rows(names.begin() + 1, names.end()) == Rows{"Zoo", "Broken.PNG", "crab.png"});

    open_browser(shell);
    tap({SDL_SCANCODE_RETURN});
    CHECK_SAYS(messages.shown(), "Broken.PNG");
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    CHECK(settled().chosen()->picture == crab());
}

TEST_CASE_METHOD(ImportDesk, "A save that waits for the painting is made, whatever is pressed next") {
    open_file(shell, image);
    press(SDL_SCANCODE_S);
    press(SDL_SCANCODE_P);
    shell.quit();
    CHECK(finished_picture(load_art(user.art() / "crab.json").artwork) == crab());
}
