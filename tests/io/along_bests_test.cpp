#include "io/along_bests.hpp"

#include "io/fixtures.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

TEST_CASE("Bests of version 1 still belong to their picture") {
    const AlongBests bests = parse_along_bests(fixture("bests-v1.json"));
    Picture picture(4, 3);
    picture[{1, 0}] = rgb(0xFF0000);
    picture[{2, 1}] = rgb(0x000000);
    CHECK(bests.at(fingerprint_of(picture)) == AlongResult{41, 83'500ms, 12, 3});
    CHECK(format_along_bests(bests) == fixture("bests-v1.json"));
}

TEST_CASE("A best is the fewest pieces and then the shortest time, among games of one picture, deal and help") {
    const TemporaryFolder folder;
    const UserFolder user(folder / "new");
    const Picture picture = picture_from({"aabb"});
    std::vector<std::string> problems;
    CHECK(enter_along_result(user, picture, 1, {20, 50s}, problems));
    CHECK(!enter_along_result(user, picture, 1, {25, 10s}, problems));
    CHECK(enter_along_result(user, picture, 1, {20, 40s}, problems));
    CHECK(enter_along_result(user, picture_from({"abab"}), 1, {90, 90s}, problems));
    CHECK(enter_along_result(user, picture, 2, {30, 90s}, problems));
    CHECK(enter_along_result(user, picture, 1, {.pieces = 12, .hints = 12}, problems));
    CHECK(load_along_bests(user).at(along_key(picture, 1, false)) == AlongResult{20, 40s});
    CHECK(problems.empty());
}

TEST_CASE("Bests that cannot be read are never written over") {
    const TemporaryFolder folder;
    const UserFolder user(folder.path());
    std::vector<std::string> problems;
    const auto enter = [&] { return enter_along_result(user, picture_from({"aa"}), 1, {9, 9s}, problems); };

    const std::string newer = R"({"format_version": 2})";
    save_file(user.along_bests(), newer);
    CHECK_REFUSED(enter(), "paint-along.json");
    CHECK(read_file(user.along_bests(), mebibyte) == newer);

    save_file(user.along_bests(), "{broken");
    CHECK(enter());
    CHECK_SAYS(problems.at(0), "set aside");
    CHECK(read_file(folder / "paint-along-damaged.json", mebibyte) == "{broken");
}
