#include "words/line_breaks.hpp"

#include "support.hpp"

using namespace tetris;

namespace {

using Lines = std::vector<std::u32string>;

Lines wrapped_at(std::size_t width, std::u32string_view text, std::size_t most_lines = 99) {
    return wrap_lines(text, most_lines, [width](std::u32string_view line) { return line.size() <= width; });
}

}  // namespace

TEST_CASE("Lines break between words, and inside one only if it is too long") {
    CHECK(wrapped_at(7, U" one two  three ") == Lines{U"one two", U"three"});
    CHECK(wrapped_at(4, U"a tetromino") == Lines{U"a", U"tetr", U"omin", U"o"});
    CHECK(wrapped_at(6, U"请粘贴fumen") == Lines{U"请粘贴", U"fumen"});
    CHECK(wrapped_at(0, U"ab") == Lines{U"a", U"b"});
    CHECK(wrapped_at(7, U"one two three four", 2) == Lines{U"one two", U"three…"});
}

TEST_CASE("At any width, no line starts with closing punctuation or ends with an opening one") {
    for (const std::u32string text :
         {U"可用鼠标在场地上绘制。按“撤销”（或《返回》），即可！", U"「テト譜」をコピーしました。",
          U"Quoi ? Voilà ( enfin ) : unbreakable, (really)."}) {
        for (std::size_t width = 5; width < text.size(); ++width) {
            std::u32string joined;
            for (const std::u32string& line : wrapped_at(width, text)) {
                CHECK(line.size() <= width);
                CHECK(line.find_first_of(U"。”）》，！」ー?):,.") != 0);
                CHECK(line.find_last_of(U"“（《「(") != line.size() - 1);
                joined += line;
            }
            std::u32string whole = text;
            std::erase(whole, U' ');
            std::erase(joined, U' ');
            CHECK(joined == whole);
        }
    }
}

TEST_CASE("A break is less awkward between phrases than inside a word") {
    CHECK(awkwardness_of_break(U'日', U"おめでとう") < awkwardness_of_break(U'め', U"でとう"));
    CHECK(awkwardness_of_break(U'の', U"笑顔") < awkwardness_of_break(U'笑', U"って"));
    CHECK(awkwardness_of_break(U'。', U"また") < awkwardness_of_break(U'3', U"歳"));
    CHECK(awkwardness_of_break(U'年', U"快乐") < awkwardness_of_break(U'新', U"年快乐"));
}

TEST_CASE("A long word is cut between syllables, or anywhere if it has none") {
    using Parts = std::vector<std::u32string_view>;
    CHECK(syllables_of(U"Congratulations!") == Parts{U"Con", U"gra", U"tu", U"la", U"tions!"});
    CHECK(syllables_of(U"well-off") == Parts{U"well-", U"off"});
    CHECK(syllables_of(U"1234567890") == Parts{U"123456", U"7890"});
    CHECK(syllables_of(U"a") == Parts{U"a"});
}
