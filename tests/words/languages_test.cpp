#include "support.hpp"
#include "words/catalogue.hpp"
#include "words/mo_file.hpp"

using namespace tetris;

TEST_CASE("A locale's name gives its language, and for Chinese its script") {
    using enum Language;
    for (const auto& [locale, language] :
         {std::pair("ja_JP.UTF-8", japanese), std::pair("ja", japanese), std::pair("en_GB", english),
          std::pair("zh_HK", traditional_chinese), std::pair("zh-Hant", traditional_chinese),
          std::pair("zh-Hans-HK", simplified_chinese), std::pair("zh_SG.GB2312", simplified_chinese)}) {
        CHECK(language_of_locale(locale) == language);
    }
    CHECK_FALSE(language_of_locale("jam"));
    CHECK_FALSE(language_of_locale(""));
}

TEST_CASE("A catalogue that is cut short anywhere gives no more than it holds") {
    using namespace std::string_literals;
    const std::string whole =
        "\xDE\x12\x04\x95\0\0\0\0\1\0\0\0\x14\0\0\0\x1C\0\0\0\3\0\0\0\x24\0\0\0\3\0\0\0\x27\0\0\0a\0bx\0y"s;
    CHECK(parse_mo(whole) == Translations{{"a", {"x", "y"}}});
    for (std::size_t size = 0; size < 0x27; ++size) CHECK(parse_mo(whole.substr(0, size)).empty());
}
