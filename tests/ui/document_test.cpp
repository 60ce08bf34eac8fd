#include "ui/studio/document.hpp"

#include <ranges>
#include <tuple>

#include "art/figures.hpp"
#include "io/art_format.hpp"
#include "io/system/files.hpp"
#include "paint/well/paint_well.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"
#include "tetris/io/art_file.hpp"

using namespace tetris;
using namespace tetris::ui;

namespace {

/// The editor with no window.
struct Studio {
    Document& open(const std::string& name) {
        return document.emplace(messages, user, JobRunner::at_once(), read_art_or_image(folder / name, {}));
    }

    void save() { document->save(); }

    test::TemporaryFolder folder;
    UserFolder user{folder.path()};
    Messages messages;
    std::optional<Document> document;
};

}  // namespace

TEST_CASE_METHOD(Studio, "What is drawn is saved as a script that leaves it") {
    Drawing& drawing = open("a.json").drawing();
    drawing.draw(line_cells({2, 0}, {5, 0}), 1);
    CHECK_FALSE(document->is_saved());
    save();
    CHECK(document->is_saved());
    CHECK(finished_picture(load_art(folder / "a.json").artwork) == drawing.picture());
}

TEST_CASE_METHOD(Studio, "A damaged draft is set aside, not written over") {
    save_file(DraftKeeper(user, "").file(), "{oops");
    document.emplace(messages, user, JobRunner::at_once(), OpenedFile{}).drawing().draw(line_cells({4, 0}, {4, 0}), 0);
    document->keep_draft();
    CHECK_SAYS(messages.shown(), "set aside");
    CHECK(read_file(folder / "drafts/untitled-damaged.draft", mebibyte) == "{oops");
    CHECK(DraftKeeper(user, "").load().value().picture[{4, 0}]);
}

TEST_CASE_METHOD(Studio, "A script that was changed elsewhere is not saved over") {
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    open("a.json");
    save();
    save();
    CHECK_FALSE(std::filesystem::exists(folder / "a-2.json"));

    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1], [5, 0, 2, 1]]})");
    save();
    CHECK(load_art(folder / "a.json").artwork.length() == 2);
    CHECK(load_art(folder / "a-2.json").artwork.length() == 1);
}

TEST_CASE_METHOD(Studio, "Two editors on one drawing neither remove nor replace each other's drafts") {
    DraftKeeper first(user, "");
    DraftKeeper second(user, "");
    const Draft firsts{"First", {art_field_width, art_field_rows}};
    CHECK_FALSE(first.keep(firsts));
    CHECK_FALSE(first.keep(firsts));
    second.discard();
    const std::filesystem::path moved = second.keep({"Second", firsts.picture}).value();
    first.discard();
    CHECK(read_art_or_image(moved, {}).artwork.title == "First");
    CHECK(DraftKeeper(user, "").load().value().title == "Second");
}

TEST_CASE_METHOD(Studio, "Saving loses nothing that was written by hand") {
    const std::string written = "{\n  \"license\": \"CC0\", // mine\n  \"block_order\": [[5, 0, 0, 1]]";
    save_file(folder / "a.json", written + "\n}");
    open("a.json");
    save();
    CHECK(read_file(folder / "a.json", mebibyte) == written + "\n}");

    document->set_title("Box");
    save();
    const std::string titled = written + ",\n  \"title\": \"Box\"\n}";
    CHECK(read_file(folder / "a.json", mebibyte) == titled);

    document->drawing().draw(line_cells({2, 0}, {3, 0}), 0);
    save();
    CHECK_SAYS(messages.shown(), "a-original.json");
    CHECK(read_file(folder / "a-original.json", mebibyte) == titled);
    CHECK(finished_picture(load_art(folder / "a.json").artwork) == document->drawing().picture());

    document->drawing().draw(line_cells({4, 0}, {5, 0}), 0);
    save();
    CHECK_FALSE(std::filesystem::exists(folder / "a-original-2.json"));
}

TEST_CASE_METHOD(Studio, "A mural keeps its text until it is changed, and then all but the changed cell") {
    const std::string text = read_file(test::source_file("config/art/mural-night-train.json"), mebibyte) + "// mine\n";
    save_file(folder / "a.json", text);
    const Artwork before = load_art(folder / "a.json").artwork;
    Drawing& drawing = open("a.json").drawing();
    save();
    CHECK(read_file(folder / "a.json", mebibyte) == text);

    drawing.draw(line_cells({1, 1}, {1, 1}), drawing.add_color(rgb(0x123456)));
    save();
    const Artwork after = load_art(folder / "a.json").artwork;
    Picture expected = finished_picture(before);
    expected[{1, 1}] = rgb(0x123456);
    CHECK(finished_picture(after) == expected);
    CHECK(std::tie(after.title, after.author, after.background) ==
          std::tie(before.title, before.author, before.background));
    REQUIRE(after.panels.size() == before.panels.size());
    CHECK(std::ranges::equal(after.panels | std::views::drop(1), before.panels | std::views::drop(1)));
}

TEST_CASE_METHOD(Studio, "A picture is edited as a field only if no cell has to change for that") {
    const auto saves_whole = [&](const test::Rows& rows) {
        const Picture picture = test::picture_from(rows);
        document.emplace(messages, user, JobRunner::at_once(), OpenedFile{picture});
        save();
        return cropped(finished_picture(load_art(document->file().target).artwork)) == picture;
    };
    CHECK(saves_whole({"ab", "aa"}));
    CHECK(document->drawing().is_field());
    for (const test::Rows& rows : {test::Rows{"aaa"}, {"aaaaaaaaaa"}, {"aa", "..", "bb"}, {"abcdefghabcd"}}) {
        CHECK(saves_whole(rows));
        CHECK(load_art(document->file().target).artwork.is_well());
    }
}

TEST_CASE_METHOD(Studio, "A field grows into a well, which comes back as a draft with its background") {
    Drawing& drawing = open("a.json").drawing();
    CHECK_REFUSED(document->resize({300, 300}), "limit");
    document->resize({30, 4});
    drawing.draw(line_cells({0, 0}, {29, 3}), 1);
    drawing.set_background(rgb(0x102030));
    const Picture picture = drawing.picture();
    document->keep_draft();

    CHECK(open("a.json").drawing().picture() == picture);
    save();
    CHECK(load_art(folder / "a.json").artwork.background == rgb(0x102030));
    CHECK(finished_picture(load_art(folder / "a.json").artwork) == picture);
}

TEST_CASE_METHOD(Studio, "An opened well keeps its script until a cell changes, and stays a well") {
    const Picture picture = test::picture_from({"abcabcabcabc", "a..........c", "............", "aaaaaaaaaaab"});
    // Not the script that the editor would find.
    const std::string text =
        format_art(paint::paint_well(picture, {}, paint::WellMethod::construction_only).artwork) + "// mine\n";
    save_file(folder / "a.json", text);
    Drawing& drawing = open("a.json").drawing();
    CHECK(document->is_saved());
    save();
    CHECK(read_file(folder / "a.json", mebibyte) == text);

    drawing.draw(line_cells({1, 1}, {1, 1}), 0);
    save();
    CHECK(load_art(folder / "a.json").artwork.is_well());
    CHECK(finished_picture(load_art(folder / "a.json").artwork) == drawing.picture());
}

TEST_CASE_METHOD(Studio, "A draft remembers a well or a mural, and only a mural can be very large") {
    open("a.json").resize({128, 2});
    document->keep_draft();
    CHECK(open("a.json").drawing().kind() == Drawing::Kind::well);
    document->switch_well_and_mural();
    document->resize({20, 2});
    document->keep_draft();
    CHECK(open("a.json").drawing().is_mural());

    document->switch_well_and_mural();
    document->resize({129, 2});
    CHECK(document->drawing().is_mural());
    CHECK_REFUSED(document->switch_well_and_mural(), "can only be a mural");
}

TEST_CASE_METHOD(Studio, "The file's name in an old draft does not become a title") {
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    DraftKeeper(user, folder / "a.json").keep({"A", {art_field_width, art_field_rows}});
    CHECK(open("a.json").title().empty());
    CHECK(document->heading() == "A");
}
