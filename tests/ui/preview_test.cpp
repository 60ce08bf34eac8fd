#include <fstream>

#include "art/layout.hpp"
#include "io/gallery.hpp"
#include "io/system/files.hpp"
#include "media/surface.hpp"
#include "paint/enlarged.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/desk.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/studio/folder_listing.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace tetris::ui;

namespace {

Picture crab() {
    return picture_from(
        {"aa........aa", "a.a.b..b.a.a", ".a.cdccdc.a.", "..ecfccgce..", ".hccccccccb.", "h.h......b.b"});
}

class PreviewDesk : public Desk {
public:
    PreviewDesk() { save_file(image, encode_png(*surface_of(enlarged(crab(), 5)))); }

    const Document& settled() {
        settle();
        // Past the pause before a mural is painted.
        app.update(Milliseconds(100));
        settle();
        app.draw();
        return top<DocumentScreen>().document();
    }

    Picture shown() { return cropped(settled().drawing().picture()); }

    /// Opens the editor, and rubs out a cell of the lowest row but one.
    void edit() { tap({SDL_SCANCODE_E, SDL_SCANCODE_UP, SDL_SCANCODE_DELETE}); }

    std::filesystem::path image = folder / "crab.png";
};

}  // namespace

TEST_CASE_METHOD(PreviewDesk, "An image opens already on auto, and a save asked for at once waits for the painting") {
    open_file(shell, image);
    tap({SDL_SCANCODE_S});
    settled();
    const Artwork saved = load_art(user.art() / "crab.json").artwork;
    CHECK(finished_picture(saved) == crab());
    CHECK(saved.title == "Crab");
}

TEST_CASE_METHOD(PreviewDesk, "The preview follows the width, the colours and the crop") {
    open_file(shell, image);
    settled();
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
    const Picture picture = finished_picture(settled().outcome().value().painting.value().artwork);
    CHECK(picture.width() == 16);
    CHECK(histogram_of(picture).size() == 4);

    mouse(SDL_MOUSEBUTTONDOWN, {30, 80});
    mouse(SDL_MOUSEMOTION, {200, 400});
    mouse(SDL_MOUSEBUTTONUP, {200, 400});
    REQUIRE(settled().choices().crop);
    CHECK(settled().file().conversion->chosen.subject.width() < 8);
    mouse(SDL_MOUSEBUTTONDOWN, {200, 250});
    mouse(SDL_MOUSEBUTTONUP, {200, 250});
    CHECK_FALSE(settled().choices().crop);
}

TEST_CASE_METHOD(PreviewDesk, "A size past the limit is explained, and nothing is saved") {
    open_file(shell, image);
    settle();
    tap({SDL_SCANCODE_RETURN});
    type("500");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_S});
    CHECK_SAYS(settled().outcome().value().problem, "over the limit");
    CHECK(messages.is_problem());
    CHECK_FALSE(std::filesystem::exists(user.art()));
}

TEST_CASE_METHOD(PreviewDesk, "The browser lists what can be opened, and opens it") {
    std::filesystem::create_directory(folder / "Zoo");
    for (const char* name : {"notes.doc", ".hidden.png", "Broken.PNG"}) std::ofstream(folder / name) << "x";
    std::vector<std::string> names;
    for (const FolderEntry& entry : list_folder(folder.path())) names.push_back(entry.path.filename().string());
    CHECK(Rows(names.begin() + 1, names.end()) == Rows{"Zoo", "Broken.PNG", "crab.png"});

    open_browser(shell);
    tap({SDL_SCANCODE_RETURN});
    CHECK_SAYS(messages.shown(), "Broken.PNG");
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    CHECK(settled().file().conversion->chosen.picture == crab());
}

TEST_CASE_METHOD(PreviewDesk, "A save that waits for the painting is made, whatever is pressed next") {
    open_file(shell, image);
    settle();
    press(SDL_SCANCODE_S);
    press(SDL_SCANCODE_P);
    shell.quit();
    settle();
    CHECK(finished_picture(load_art(user.art() / "crab.json").artwork) == crab());
}

TEST_CASE_METHOD(PreviewDesk, "The preview shows and saves what the editor has made") {
    open_file(shell, image);
    edit();
    const Picture edited = shown();
    REQUIRE(edited != crab());
    tap({SDL_SCANCODE_S, SDL_SCANCODE_ESCAPE});
    CHECK(shown() == edited);
    tap({SDL_SCANCODE_S});
    CHECK(art_files_in(user.art()).size() == 1);
    CHECK(finished_picture(load_art(user.art() / "crab.json").artwork) == edited);
}

TEST_CASE_METHOD(PreviewDesk, "A new width is one step of undo, which brings back the edits and the old width") {
    open_file(shell, image);
    edit();
    const Picture edited = shown();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT});
    CHECK(shown().width() == 14);
    CHECK_SAYS(messages.shown(), "Ctrl+Z");
    tap({SDL_SCANCODE_E});
    press_with_control(SDL_SCANCODE_Z);
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_E});
    CHECK(shown() == edited);
    CHECK_FALSE(settled().choices().options.width);
}

TEST_CASE_METHOD(PreviewDesk, "Edits outlast a new width as a draft, and only looking leaves none") {
    open_file(shell, image);
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE});
    CHECK_FALSE(DraftKeeper(user, image).load());

    open_file(shell, image);
    edit();
    const Picture edited = shown();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE});
    open_file(shell, image);
    CHECK(shown() == edited);
}
