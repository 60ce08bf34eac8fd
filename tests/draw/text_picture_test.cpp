#include "draw/text_picture.hpp"

#include <array>
#include <cstdlib>

#include "art/layout.hpp"
#include "core/random.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

Picture lettered(std::string_view text, const TextLayout& layout = {}) {
    Fonts fonts;
    return text_picture(fonts, text, rgb(0xE0424D), layout);
}

constexpr int well_side = 128;

Picture worded(const Words& words, const Picture& picture = {}) {
    Fonts fonts;
    return with_words(fonts, picture, words, well_side);
}

/// The zip for Windows has neither.
bool has_noto_fonts() {
    Fonts fonts;
    Typeface* const font = fonts.font_with(U'誕', "Noto Sans CJK JP:bold");
    const bool has_both =
        font != nullptr && font->family() == "Noto Sans CJK JP" && fonts.render_emoji(U"🎂").width() > 0;
    if (!has_both) WARN("TEST_SKIPPED: it needs Noto Sans CJK and a colour emoji font");
    return has_both;
}

Bounds bounds_of_color(const Picture& picture, Color color) {
    return bounds_of(picture, [color](const std::optional<Color>& cell) { return cell == color; });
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

TEST_CASE("Words alone make a compact block, of enough cells for a clip") {
    if (!has_noto_fonts()) return;
    for (const char* text :
         {"お誕生日おめでとう さくらちゃん🎂", "Happy Birthday, Sam! 🎉", "生日快乐", "Hi", "🎂",
          "Supercalifragilisticexpialidocious",
          "Thank you for ten wonderful years of laughter, late nights and terrible puns. We will all miss you!!"}) {
        CAPTURE(text);
        const Picture block = worded({text});
        CHECK(4 * block.width() >= 3 * block.height());
        CHECK(3 * block.width() <= 5 * block.height());
        CHECK(cell_count(block) >= 900);
        CHECK(cell_count(block) <= 4000);
    }
}

TEST_CASE("Words break where a person would break them") {
    if (!has_noto_fonts()) return;
    for (std::string lines :
         {"お誕生日\nおめでとう \nさくらちゃん\n🎂", "Happy \nBirthday, \nSam! 🎉", "祝妈妈\n生日快乐，\n身体健康！",
          "メリー\nクリスマス", "ご結婚\nおめでとう\nございます"}) {
        CAPTURE(lines);
        const Picture by_hand = worded({lines});
        std::erase(lines, '\n');
        CHECK(worded({lines}) == by_hand);
    }
    CHECK(worded({"Christopher"}).height() < 24);
    CHECK(worded({"one two three\nfour"}).width() > 2 * worded({"one two three\nfour"}).height());
}

TEST_CASE("Emoji have their own few colours, and sequences are one emoji") {
    if (!has_noto_fonts()) return;
    const auto emoji = [](const char* text) { return worded({.text = text, .letter_height = 12}); };
    const Histogram cake = histogram_of(emoji("🎂"));
    CHECK(cake.size() >= 4);
    CHECK(cake.size() <= 12);
    CHECK_FALSE(cake.contains(Words().ink));
    // A fringe would be darker than any part of a heart.
    for (const auto& [color, count] : histogram_of(emoji("💛"))) CHECK(color.red > 200);
    for (const char* sequence : {"👍🏽", "🇯🇵", "👩\u200D🚀", "1\uFE0F\u20E3"}) CHECK(emoji(sequence).width() <= 22);
    CHECK(emoji("👍🏽") != emoji("👍"));
    CHECK(histogram_of(emoji("\u2764\uFE0E")).begin()->first == Words().ink);
}

TEST_CASE("Words stand centred on their side of the picture, which stays as it is") {
    const Color blue = rgb(0x0000FF);
    Random random(7);
    for (int round = 0; round < 24; ++round) {
        const Picture picture(1 + random.below(70), 1 + random.below(70), blue);
        const Words words{.text = "Well done, Sam", .side = static_cast<Words::Side>(round % 4)};
        CAPTURE(round, picture.width(), picture.height());
        const Picture whole = worded(words, picture);
        const Bounds art = bounds_of_color(whole, blue);
        const Bounds text = bounds_of_color(whole, words.ink);
        CHECK(std::max(whole.width(), whole.height()) <= well_side);
        CHECK(whole.part(art.corner, art.width, art.height) == picture);

        const std::array gaps{text.corner.y - art.corner.y - art.height, art.corner.y - text.corner.y - text.height,
                              art.corner.x - text.corner.x - text.width, text.corner.x - art.corner.x - art.width};
        CHECK(gaps[round % 4] >= 3);
        CHECK(gaps[round % 4] <= 4);
        const int off_centre = round % 4 < 2 ? 2 * (text.corner.x - art.corner.x) + text.width - art.width
                                             : 2 * (text.corner.y - art.corner.y) + text.height - art.height;
        CHECK(std::abs(off_centre) <= 1);
    }
}

TEST_CASE("Words keep the size asked for while they fit, then shrink, and at last are refused") {
    CHECK(worded({.text = "H", .letter_height = 20}).height() == 20);
    CHECK(worded({.text = "HH HH", .letter_height = 40}).height() > 80);
    const Picture shrunk = worded({.text = "HELLO", .letter_height = 100});
    CHECK(shrunk.width() > 110);
    CHECK(shrunk.height() < 30);

    const Picture tall(20, 125, rgb(0x0000FF));
    CHECK(worded({}, tall) == tall);
    CHECK(worded({.text = "Hi", .side = Words::Side::left}, tall).height() == 125);
    CHECK_REFUSED(worded({"Hi"}, tall), "no room");
    CHECK_REFUSED(worded({"Hi"}, Picture(129, 5, rgb(0x0000FF))), "no room");
    CHECK_REFUSED(worded({std::string(1000, 'W')}), "do not fit in 128 by 128");
    CHECK_REFUSED(worded({std::string(100'000, 'i')}), "do not fit");
    CHECK_REFUSED(worded({" \n"}), "blank");
    CHECK_REFUSED(worded({"caf\xE9"}), "UTF-8");
    CHECK_REFUSED(worded({.text = "Hi", .letter_height = 0}), "letters must be");
}
