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
