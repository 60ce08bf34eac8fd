#include "words/emoji.hpp"

#include "support.hpp"

using namespace tetris;

TEST_CASE("An emoji is one thing, however many characters spell it") {
    CHECK(emoji_length(U"🎂🎂") == 1);
    CHECK(emoji_length(U"👍🏽!") == 2);
    CHECK(emoji_length(U"🇯🇵🇫🇷") == 2);
    CHECK(emoji_length(U"1\uFE0F\u20E32") == 3);
    CHECK(emoji_length(U"👩🏽\u200D⚕\uFE0F a") == 5);
    CHECK(emoji_length(U"🎂\u200Da") == 1);
}

TEST_CASE("A sign is text unless it is usually an emoji, or asks to be one") {
    for (const char32_t* text : {U"", U"a", U"1", U"©", U"♥", U"★", U"⭐\uFE0E", U"あ\uFE0F"})
        CHECK(emoji_length(text) == 0);
    CHECK(emoji_length(U"⭐") == 1);
    CHECK(emoji_length(U"♥\uFE0F") == 2);
}
