#include "io/drafts.hpp"
#include "io/fixtures.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("A version 1 draft opens whole, and survives being written") {
    Draft expected{"おにぎり", {10, 22}};
    expected.picture[{0, 0}] = rgb(0x2B2D42);
    expected.picture[{9, 21}] = rgb(0xE0424D);
    CHECK(parse_draft(fixture("draft-v1.draft")) == expected);
    CHECK(parse_draft(format_draft(expected)) == expected);
    CHECK_REFUSED(parse_draft(R"({"title": "", "cells": [[10, 0, "000000"]]})"), "x must be");
}

TEST_CASE("A version 2 draft opens whole, and is written as it was") {
    Draft expected{"さくら", {12, 2}, Drawing::Kind::mural, rgb(0x102030)};
    expected.picture[{0, 0}] = rgb(0x2B2D42);
    expected.picture[{11, 1}] = rgb(0xE0424D);
    CHECK(parse_draft(fixture("draft-v2.draft")) == expected);
    CHECK(format_draft(expected) == fixture("draft-v2.draft"));
    for (const std::string row : {"-", "- - -", "- red"}) {
        CHECK_REFUSED(parse_draft(R"({"title": "", "width": 2, "height": 1, "rows": [")" + row + "\"]}"), "row 1");
    }
}

TEST_CASE("A version 3 draft remembers its well and its name") {
    Draft expected = parse_draft(fixture("draft-v2.draft"));
    std::swap(expected.title, expected.name);
    expected.kind = Drawing::Kind::well;
    CHECK(parse_draft(fixture("draft-v3.draft")) == expected);
    CHECK(format_draft(expected) == fixture("draft-v3.draft"));
    CHECK_REFUSED(parse_draft(R"({"title": "", "well": true, "width": 129, "height": 1, "rows": []})"), "128");
}

TEST_CASE("A draft of a field stays in version 1 unless it names a background") {
    Draft draft = parse_draft(fixture("draft-v1.draft"));
    CHECK(format_draft(draft) == fixture("draft-v1.draft"));
    draft.background = rgb(0x102030);
    CHECK(parse_draft(format_draft(draft)) == draft);
}
