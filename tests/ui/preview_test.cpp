#include <cstdlib>
#include <fstream>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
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
        // Past the pause before a well is painted.
        app.update(Milliseconds(100));
        settle();
        app.draw();
        return top<DocumentScreen>().document();
    }

    Picture shown() { return cropped(settled().drawing().picture()); }

    /// Opens the editor, and rubs out a cell of the lowest row but one.
    void edit() { tap({SDL_SCANCODE_E, SDL_SCANCODE_UP, SDL_SCANCODE_DELETE}); }

    Artwork painted() { return settled().outcome().value().painting.value().artwork; }

    void answer(const std::string& text) {
        type(text);
        tap({SDL_SCANCODE_RETURN});
    }

    /// Goes down the menu by so many rows, or up.
    void move(int rows) {
        for (int i = 0; i < std::abs(rows); ++i) tap({rows > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP});
    }

    void drag(Point from, Point to) {
        settled();
        mouse(SDL_MOUSEBUTTONDOWN, from);
        mouse(SDL_MOUSEMOTION, to);
        mouse(SDL_MOUSEBUTTONUP, to);
        settled();
    }

    void undo() { press_with_control(SDL_SCANCODE_Z); }

    /// Opens an image that is shown about 360 pixels a side, around `middle`.
    void open_square(const Rows& rows) {
        save_file(image, encode_png(*surface_of(resampled(enlarged(picture_from(rows), 1), 120, 120))));
        open_file(shell, image);
        settled();
    }

    static constexpr Point middle{228, 252};
    static constexpr int row_of_words = 5;
    std::filesystem::path image = folder / "crab.png";
};

}  // namespace

TEST_CASE_METHOD(PreviewDesk, "An image opens already on auto, and a save asked for at once waits for the painting") {
    open_file(shell, image);
    tap({SDL_SCANCODE_S});
    settled();
    const Artwork saved = load_art(user.art() / "crab.json").artwork;
    CHECK(finished_picture(saved) == crab());
    CHECK(saved.is_well());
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
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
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
    CHECK_SAYS(messages.shown(), "Undo");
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

TEST_CASE_METHOD(PreviewDesk, "A file's name heads the preview, but only a typed title goes into the artwork") {
    open_file(shell, image);
    tap({SDL_SCANCODE_S});
    CHECK(settled().heading() == "Crab");
    CHECK(load_art(user.art() / "crab.json").artwork.title.empty());

    tap({SDL_SCANCODE_T});
    answer("Crab");
    tap({SDL_SCANCODE_ESCAPE});
    open_editor(shell, read_art_or_image(user.art() / "crab.json", {}));
    tap({SDL_SCANCODE_S});
    settled();
    CHECK(load_art(user.art() / "crab.json").artwork.title == "Crab");
}

TEST_CASE_METHOD(PreviewDesk, "A mural stays a choice, which keeps the edits and is a step of undo") {
    open_file(shell, image);
    move(-1);
    tap({SDL_SCANCODE_RIGHT});
    CHECK(painted().is_mural());
    edit();
    const Picture edited = shown();
    tap({SDL_SCANCODE_W});
    CHECK(painted().is_well());
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT});
    CHECK(painted().is_mural());
    undo();
    CHECK(painted().is_well());
    CHECK(settled().choices().options.for_well);
    CHECK(cropped(finished_picture(painted())) == edited);
}

TEST_CASE_METHOD(PreviewDesk, "Clicks remove regions, which add up and are undone one by one") {
    open_square({"aaaabbbb", "aaaabbbb", "aaacdbbb", "aadeacbb", "ffcaedgg", "fffdcggg", "ffffgggg", "ffffgggg"});
    const auto cells = [this] { return cell_count(shown()); };
    REQUIRE(cells() == 64);
    // The second comes before the first has been worked out.
    for (const Point at : {middle + Point{-150, -150}, middle + Point{150, 150}}) {
        mouse(SDL_MOUSEBUTTONDOWN, at);
        mouse(SDL_MOUSEBUTTONUP, at + Point{2, 1});
    }
    CHECK(cells() == 64 - 2 * 13);
    CHECK_FALSE((*settled().file().conversion->remains())[{0, 119}].is_visible());
    CHECK_FALSE(settled().choices().crop);
    undo();
    CHECK(cells() == 64 - 13);
    undo();
    CHECK(cells() == 64);
}

TEST_CASE_METHOD(PreviewDesk, "A click leaves the flat background removed, and one that takes everything is undone") {
    open_square({"wwwwwwww", "wwwwwwww", "wwaaaaww", "wwabbaww", "wwabbaww", "wwaawaww", "wwwwwwww", "wwwwwwww"});
    REQUIRE(cell_count(shown()) == 15);
    drag(middle, middle);
    CHECK(cell_count(shown()) == 11);
    drag(middle + Point{-70, 0}, middle + Point{-70, 0});
    CHECK_SAYS(settled().file().conversion->problem, "nothing to paint");
    undo();
    CHECK(cell_count(finished_picture(painted())) == 11);
}

TEST_CASE_METHOD(PreviewDesk, "Words join a picture on any side, change again, and leave its edits alone") {
    open_file(shell, image);
    edit();
    const Picture edited = shown();
    tap({SDL_SCANCODE_ESCAPE});
    move(row_of_words);
    tap({SDL_SCANCODE_RETURN});
    answer("Hi");
    const Picture below = shown();
    CHECK(below.height() > edited.height());
    CHECK(cropped(below.part({0, below.height() - edited.height()}, below.width(), edited.height())) == edited);

    // An edit after the words, to one of the picture's colours.
    tap({SDL_SCANCODE_E, SDL_SCANCODE_C});
    answer("123456");
    tap({SDL_SCANCODE_ESCAPE});
    move(3);
    tap({SDL_SCANCODE_RIGHT});
    const Picture left = shown();
    CHECK(left.height() < below.height());
    CHECK(histogram_of(left.part({left.width() - edited.width(), 0}, edited.width(), left.height()))
              .contains(rgb(0x123456)));

    move(-3);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_RETURN});
    CHECK(cell_count(shown()) == cell_count(edited));
    undo();
    CHECK(shown() == left);
    CHECK(settled().choices().words.text == "Hi");
}

TEST_CASE("A picture shrinks to give words room in a well, and the field contrasts with them") {
    const Conversion source{
        .image = std::make_shared<const DecodedImage>(DecodedImage{resampled(enlarged(crab(), 1), 96, 96)})};
    ImageChoices choices{.words = {"Hi", default_art_background}};
    choices.options.width = max_well_picture_side;
    choices.words.side = Words::Side::right;
    const Conversion made = convert(source, choices);
    REQUIRE(made.problem.empty());
    CHECK(made.picture.width() <= max_well_picture_side);
    CHECK(histogram_of(made.picture).contains(default_art_background));
    CHECK(cropped(without_words(made.picture, made, {})) == cropped(made.chosen.picture));
    CHECK(difference(made.chosen.background, default_art_background) > 0.15F);
}

TEST_CASE_METHOD(PreviewDesk, "The Art page makes a greeting, which is kept as a draft and saved under its words") {
    open_title(shell, {});
    shell.preferences.settings.reduced_motion = true;
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    answer("Well done");
    const Picture greeting = shown();
    CHECK(painted().is_well());
    tap({SDL_SCANCODE_E, SDL_SCANCODE_ESCAPE});
    CHECK(thumbnail_of(user.drafts() / "picture.draft").title == "Well done");
    tap({SDL_SCANCODE_S});
    const Artwork saved = load_art(user.art() / "Well-done.json").artwork;
    CHECK(saved.title.empty());
    CHECK(cropped(finished_picture(saved)) == greeting);
    CHECK(art_files_in(user.drafts(), draft_extension).empty());
}

TEST_CASE_METHOD(PreviewDesk, "Each pasted image is kept as a draft of its own") {
    for (int i = 0; i < 2; ++i) {
        open_preview(shell, pasted_image(read_file(image, mebibyte)));
        tap({SDL_SCANCODE_ESCAPE});
    }
    const std::vector<std::filesystem::path> drafts = art_files_in(user.drafts(), draft_extension);
    REQUIRE(drafts.size() == 2);
    open_file(shell, drafts[0]);
    CHECK(finished_picture(painted()) == crab());
    CHECK(painted().is_well());
    CHECK(settled().heading() == "Pasted image");
}

TEST_CASE_METHOD(PreviewDesk, "A copied file is pasted wherever pictures are opened") {
    const std::filesystem::path spaced = folder / "a crab.png";
    std::filesystem::copy_file(image, spaced);
    const std::string address =
        (folder.path().has_root_name() ? "file:///" : "file://") + folder.path().generic_string() + "/a%20crab.png";
    const auto pastes = [&](const std::string& text) {
        settle();
        host().set_clipboard(text);
        const Screen* const before = &shell.top();
        press_with_control(SDL_SCANCODE_V);
        return settled().file().source == spaced && &shell.top() != before;
    };
    open_gallery(shell);
    CHECK(pastes(text_of(spaced)));
    CHECK(pastes('"' + text_of(spaced) + '"'));
    open_browser(shell);
    CHECK(pastes(address + "\r\n"));
    open_editor(shell, {});
    CHECK(pastes("x-special/nautilus-clipboard\ncopy\n" + address));
    for (const std::string text : {"", "crab.png", "file://elsewhere/a.png", "https://example.org/a.png"}) {
        CHECK(copied_file(text).empty());
    }
    CHECK(copied_file("file:///C:/100%/%zz%4") == "C:/100%/%zz%4");
}
