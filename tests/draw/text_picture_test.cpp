#include "draw/text_picture.hpp"

#include "art/layout.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

Picture lettered(std::string_view text, const TextLayout& layout = {}) {
    Fonts fonts;
    return text_picture(fonts, text, rgb(0xE0424D), layout);
}

}  // namespace

TEST_CASE("Text is small, cropped and in one colour") {
    const Picture letter = lettered("H");
    CHECK(letter.height() == 8);
    CHECK(letter == cropped(letter));
    CHECK(letter[{0, 0}] == rgb(0xE0424D));
    CHECK(histogram_of(lettered("Happy さくら")).size() == 1);
    CHECK(lettered("愛").height() == 15);
    CHECK(lettered("H", {.letter_height = 20}).height() == 20);
}

TEST_CASE("Text wraps into a block, or as it is told to") {
    const Picture block = lettered("Happy birthday さくら");
    const Picture line = lettered("Happy birthday さくら", {.widest_line = 200});
    CHECK(block.width() < 2 * block.height());
    CHECK(line.height() <= 18);
    CHECK(lettered("お誕生日おめでとうございます", {.widest_line = 70}).width() <= 70);
    CHECK(lettered("one two three\nfour").width() == lettered("one two three", {.widest_line = 200}).width());
}

TEST_CASE("Text is the same however a system spells it") {
    CHECK(lettered("\uFEFFone\r\ntwo\r\n") == lettered("one\ntwo"));
    CHECK(lettered("cafe\u0301") == lettered("café"));
    CHECK(lettered("か\u3099") == lettered("が"));
    CHECK(lettered("\u2764\uFE0F") == lettered("\u2764"));
}

TEST_CASE("Text that cannot be set is refused with the cause") {
    CHECK_REFUSED(lettered(" \n\t"), "blank");
    CHECK_REFUSED(lettered("caf\xE9"), "UTF-8");
    CHECK_REFUSED(lettered("a\U000DFFF0"), "U+DFFF0");
    CHECK_REFUSED(lettered("שלום"), "letter by letter");
    CHECK_REFUSED(lettered(std::string(100, 'W')), "too long");
    CHECK_REFUSED(lettered(std::string(100'000, 'i')), "too long");
    CHECK_REFUSED(lettered("birthday", {.widest_line = 10}), "longest word");
}
