#include "words/text.hpp"

#include "io/color_text.hpp"
#include "support.hpp"
#include "words/catalogue.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("A user's text stays text") {
    CHECK(printable("a\x1b[2J\nb\xE3\x81") == "a [2J b\xEF\xBF\xBD");
    CHECK(printable("おにぎり", 2) == "おに…");
#ifdef _WIN32
    CHECK(shell_word(R"(C:\my art\a.json)") == R"("C:\my art\a.json")");
#else
    CHECK(shell_word("it's.json") == R"('it'\''s.json')");
#endif
}

TEST_CASE("Numbers and colours are read as typed, and shown in groups") {
    CHECK(with_commas(-1'234'500) == "-1,234,500");
    CHECK(with_commas(999) == "999");
    CHECK(parse_number("010", "It", 0, 10) == 10);
    CHECK_REFUSED(parse_number("1e1", "Width", 4, 32), "Width must be a whole number from 4 to 32");
    CHECK(label_of(parse_color(" 0xab12cd")) == "#AB12CD");
    CHECK_REFUSED(parse_color("#1234567"), "six hex digits");
}

TEST_CASE("A time is read as seconds or as on a clock") {
    for (const char* text : {"3723", "62:03", "1:02:03"}) CHECK(parse_clock(text, "It").count() == 3723);
    for (const char* text : {"", "-1", "1.5", "1:", ":5", "1:60", "1:2:3:4", "99999999999"})
        CHECK_REFUSED(parse_clock(text, "From"), "From must be whole seconds");
}
