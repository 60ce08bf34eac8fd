#include "art/layout.hpp"
#include "io/drafts.hpp"
#include "io/gallery.hpp"
#include "io/system/files.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/desk.hpp"

using namespace tetris;
using namespace tetris::ui;

TEST_CASE_METHOD(Desk, "A dropped image opens in the editor, which saves it among the user's art") {
    open_gallery(shell);
    SDL_Event drop{};
    drop.drop = {.type = SDL_DROPFILE,
                 .file = SDL_strdup(test::source_file("assets/gallery/04-heart.xpm").string().c_str())};
    app.handle(drop);
    settle();
    tap({SDL_SCANCODE_S});
    shell.close();
    settle();
    CHECK(thumbnail_of(folder / "art/04-heart.json").title == "Heart");
}

TEST_CASE_METHOD(Desk, "A new title survives closing, and saving it keeps a script whose picture is unchanged") {
    // The I pieces and an O clear, so the painter would leave them out.
    save_file(folder / "a.json",
              R"({"block_order": [[1,1,2,1], [1,1,2,1], [1,1,6,1], [1,1,6,1], [5,0,8,1], [5,0,0,1]]})");
    Artwork expected = load_art(folder / "a.json").artwork;
    expected.title = "おにぎり";

    open_editor(shell, read_art_or_image(folder / "a.json", {}));
    tap({SDL_SCANCODE_T});
    type(expected.title);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    CHECK(load_art(folder / "a.json").artwork.title.empty());

    open_editor(shell, read_art_or_image(folder / "a.json", {}));
    tap({SDL_SCANCODE_S});
    CHECK(load_art(folder / "a.json").artwork == expected);
    CHECK_FALSE(DraftKeeper(user, folder / "a.json").load());
}

TEST_CASE_METHOD(Desk, "A save that waits for the painter is made, whatever is pressed next", "[all-formats]") {
    OpenedFile document = read_art_or_image(test::source_file("assets/gallery/22-fox.xpm"), {});
    document.target = folder / "fox.json";
    open_editor(shell, document);
    tap({SDL_SCANCODE_S, SDL_SCANCODE_P});
    shell.quit();
    settle();
    CHECK(cropped(finished_picture(load_art(document.target).artwork)) == cropped(document.picture));
}

TEST_CASE_METHOD(Desk, "The editor stays open, once, when its draft cannot be written") {
    open_editor(shell, {});
    tap({SDL_SCANCODE_SPACE});
    std::filesystem::remove_all(folder / "drafts");
    shell.quit();
    settle();
    REQUIRE_FALSE(shell.empty());
    CHECK_SAYS(messages.shown(), "leave again to lose it");
    tap({SDL_SCANCODE_ESCAPE});
    CHECK(shell.empty());
}

TEST_CASE_METHOD(Desk, "A stroke goes on through a stray click or key") {
    open_editor(shell, {});
    app.draw();
    mouse(SDL_MOUSEBUTTONDOWN, {440, 500});
    mouse(SDL_MOUSEBUTTONDOWN, {440, 500}, SDL_BUTTON_RIGHT);
    mouse(SDL_MOUSEBUTTONUP, {440, 500}, SDL_BUTTON_RIGHT);
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE});
    mouse(SDL_MOUSEMOTION, {440, 300});
    mouse(SDL_MOUSEBUTTONUP, {440, 300});
    shell.close();
    settle();
    const Picture stroke = cropped(DraftKeeper(user, "").load().value().picture);
    CHECK(stroke.width() == 1);
    CHECK(stroke.height() > 5);
}

TEST_CASE_METHOD(Desk, "Letter shortcuts work on a Russian layout") {
    open_editor(shell, read_art_or_image(folder / "a.json", {}));
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
    key(SDL_SCANCODE_S, true, false, U'ы');
    shell.close();
    settle();
    CHECK(std::filesystem::exists(folder / "a.json"));
}

namespace {

struct GalleryDesk : Desk {
    GalleryDesk() {
        open_gallery(shell);
        tap({SDL_SCANCODE_N});
    }

    /// An even number, in a row from the cursor.
    void draw_cells(int count) {
        for (int i = 0; i < count; ++i) tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT});
    }

    void answer(const std::string& text) {
        type(text);
        tap({SDL_SCANCODE_RETURN});
    }

    void save_titled(const std::string& title) {
        tap({SDL_SCANCODE_T});
        answer(title);
        tap({SDL_SCANCODE_S});
    }

    int cells_in(const std::string& name) { return cell_count(thumbnail_of(folder / name).picture); }
};

}  // namespace

TEST_CASE_METHOD(GalleryDesk, "A new drawing is saved beside the one before it") {
    draw_cells(2);
    save_titled("First");
    press_with_control(SDL_SCANCODE_N);
    draw_cells(4);
    save_titled("Second");
    shell.close();
    settle();
    CHECK(cells_in("art/First.json") == 2);
    CHECK(cells_in("art/Second.json") == 4);
}

TEST_CASE_METHOD(GalleryDesk, "Save as leaves the old file, and refuses a name that is taken") {
    draw_cells(2);
    save_titled("First");
    shell.close();
    settle();
    open_editor(shell, read_art_or_image(folder / "art/First.json", {}));
    tap({SDL_SCANCODE_UP});
    draw_cells(2);
    press_with(KMOD_LSHIFT, SDL_SCANCODE_S);
    tap({SDL_SCANCODE_RETURN});
    press_with_control(SDL_SCANCODE_A);
    answer("Second");
    shell.close();
    settle();
    CHECK(cells_in("art/First.json") == 2);
    CHECK(cells_in("art/Second.json") == 4);
    CHECK(art_files_in(user.drafts(), draft_extension).empty());
}

TEST_CASE_METHOD(GalleryDesk, "Each unsaved drawing stays a draft in the gallery until it is saved") {
    draw_cells(2);
    press_with_control(SDL_SCANCODE_N);
    draw_cells(4);
    tap({SDL_SCANCODE_ESCAPE});
    CHECK(cells_in("drafts/untitled.draft") == 2);
    CHECK(cells_in("drafts/untitled-2.draft") == 4);

    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    CHECK(cells_in("drafts/untitled-2.draft") == 4);
    tap({SDL_SCANCODE_RETURN});
    save_titled("Four");
    shell.close();
    settle();
    CHECK(cells_in("art/Four.json") == 4);
    CHECK(art_files_in(user.drafts(), draft_extension).size() == 1);
}

TEST_CASE_METHOD(GalleryDesk,
                 "Renaming and deleting take a picture's unsaved changes along, and a deletion is undone") {
    draw_cells(2);
    save_titled("Old");
    shell.close();
    settle();
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_E, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R});
    answer("New");
    const std::filesystem::path renamed = user.art() / "New.json";
    CHECK(art_files_in(user.art()) == std::vector{renamed});
    CHECK(thumbnail_of(renamed).title == "New");

    tap({SDL_SCANCODE_DELETE});
    CHECK(art_files_in(user.art()).empty());
    CHECK(art_files_in(user.drafts(), draft_extension).empty());
    press_with_control(SDL_SCANCODE_Z);
    CHECK(cells_in("art/New.json") == 2);
    CHECK(cell_count(DraftKeeper(user, renamed).load().value().picture) == 3);
}

TEST_CASE_METHOD(GalleryDesk, "The gallery takes a well: it plays, is renamed and edited, and is no game") {
    tap({SDL_SCANCODE_R});
    answer("14x3");
    draw_cells(4);
    save_titled("Wide");
    shell.close();
    settle();
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_R});
    answer("Well");
    CHECK(load_art(user.art() / "Well.json").artwork.is_well());
    CHECK(cells_in("art/Well.json") == 4);

    const Screen* const gallery = &shell.top();
    for (const SDL_Scancode game : {SDL_SCANCODE_T, SDL_SCANCODE_F}) {
        tap({game});
        CHECK_SAYS(messages.shown(), "one field");
        CHECK(&shell.top() == gallery);
    }
    for (const SDL_Scancode way_in : {SDL_SCANCODE_RETURN, SDL_SCANCODE_E}) {
        tap({way_in});
        CHECK(&shell.top() != gallery);
        tap({SDL_SCANCODE_ESCAPE});
    }
    CHECK(art_files_in(user.drafts(), draft_extension).empty());
}
