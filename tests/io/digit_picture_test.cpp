#include "io/digit_picture.hpp"

#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("Digits read alike as typed and as saved by a spreadsheet") {
    const Picture clean = parse_digit_picture("0012000000\n0344400070\n");
    CHECK(clean[{2, 1}] == default_art_palette[Tetromino::I]);
    for (const char* const text : {"\xEF\xBB\xBF,,1,2,,,,,\r\n,3,4,4,4,,,,7\r\n,,,,,,,,\r\n",
                                   "\t\t1\t2\n0\t3\t4\t4\t4\t\t\t\t7\t0\t\t", "\n0 0 1 2 0 0 0 0 0 0\r\"0344400070\",,",
                                   ",,1.0,2.0\n0.0,3,4,4,4.00,,,,7.0", "００１２００００００\n0;3;4;4;4;0;0;0;7;0"}) {
        CHECK(parse_digit_picture(text) == clean);
    }
    CHECK_REFUSED(parse_digit_picture("0012000000\r\n344400070"), "line 2: a row needs ten digits");
    CHECK_REFUSED(parse_digit_picture("0018000000"), "line 1");
    CHECK_REFUSED(parse_digit_picture("1,2.5,3"), "line 1");
    CHECK_REFUSED(parse_digit_picture("1,22,3"), "cell 2");
    CHECK_REFUSED(parse_digit_picture("\xFF\xFE"), "UTF-8");
}
