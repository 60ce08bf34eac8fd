#include "draw/text_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <utf8.h>

#include "core/grid_geometry.hpp"
#include "draw/typesetter.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// More than the largest mural could show of the narrowest letter.
constexpr std::size_t most_characters = 2000;

/// Words in lines, and how much room they take.
class TextBlock {
public:
    TextBlock(std::span<const Word> words, const Typesetter& setter, int widest) : setter_(&setter) {
        for (const Word& word : words) {
            const int gap = setter.gap(word.joint);
            if (word.joint == Joint::new_line || lines_.back().width + gap + word.width > widest) {
                lines_.push_back({.words = {&word, 1}, .width = word.width});
            } else {
                Line& line = lines_.back();
                line = {.words = {line.words.data(), line.words.size() + 1}, .width = line.width + gap + word.width};
            }
            width_ = std::max(width_, lines_.back().width);
        }
    }

    [[nodiscard]] std::size_t line_count() const { return lines_.size(); }

    /// Least for even lines that break at spaces, in a block that is somewhat wider than high.
    [[nodiscard]] double ugliness() const {
        const auto count = static_cast<double>(lines_.size());
        double sum = std::abs(std::log((width_ + 1) / (count * 2.4 * setter_->letter_height())));
        for (const Line& line : lines_) {
            sum +=
                (2.5 * (width_ - line.width) / (width_ + 1) + (line.words[0].joint == Joint::nothing ? 2 : 0)) / count;
        }
        return sum;
    }

    [[nodiscard]] Picture picture(Color ink) const {
        std::vector<Point> cells;
        int floor = 0;
        for (const Line& line : lines_) {
            int top = setter_->letter_height();
            int bottom = -setter_->letter_height() / 4;
            for (const Word& word : line.words) {
                for (const Point cell : word.cells) {
                    top = std::max(top, cell.y + 1);
                    bottom = std::min(bottom, cell.y);
                }
            }
            Point pen{(width_ - line.width) / 2, floor - setter_->gap(Joint::nothing) - top};
            for (const Word& word : line.words) {
                if (&word != line.words.data()) pen.x += setter_->gap(word.joint);
                for (const Point cell : word.cells) cells.push_back(pen + cell);
                pen.x += word.width;
            }
            floor = pen.y + bottom;
        }
        Picture picture(width_, -floor);
        for (const Point cell : cells) picture[cell + Point{0, -floor}] = ink;
        return cropped(picture);
    }

private:
    struct Line {
        std::span<const Word> words;
        int width = 0;
    };

    const Typesetter* setter_;
    std::vector<Line> lines_;
    int width_ = 0;
};

TextBlock best_block(const std::vector<Word>& words, const Typesetter& setter, std::optional<int> widest_line) {
    const int narrowest = std::ranges::max_element(words, {}, &Word::width)->width;
    if (widest_line && narrowest > *widest_line) {
        throw Error(tr("the longest word is {0} cells wide, and a line has only {1}", narrowest, *widest_line));
    }
    const int widest = std::min(widest_line.value_or(max_mural_side), max_mural_side);
    TextBlock best(words, setter, widest);
    // Whoever has chosen a width or broken the lines wants no more breaks than are needed.
    const auto paragraphs = static_cast<std::size_t>(std::ranges::count(words, Joint::new_line, &Word::joint));
    const bool keeps_count = widest_line || (paragraphs > 1 && best.line_count() == paragraphs);
    for (int width = narrowest; width < widest; ++width) {
        TextBlock block(words, setter, width);
        if (keeps_count && block.line_count() > best.line_count()) continue;
        if (block.ugliness() < best.ugliness()) best = std::move(block);
    }
    return best;
}

[[noreturn]] void refuse_long_text() {
    throw Error(tr("the text is too long for a mural, which has at most {0} panels and {1} cells a side",
                   max_mural_panels, max_mural_side));
}

}  // namespace

Picture text_picture(Fonts& fonts, std::string_view text, Color ink, const TextLayout& layout) {
    if (!utf8::is_valid(text.begin(), text.end())) throw Error(tr("the text is not valid UTF-8"));
    const int height = layout.letter_height.value_or(least_letter_height);
    if (height < least_letter_height || height > most_letter_height) {
        throw Error(tr("letters must be from {0} to {1} cells high", least_letter_height, most_letter_height));
    }
    const std::u32string characters = utf8::utf8to32(std::string(text));
    if (characters.size() > most_characters * least_letter_height / height) refuse_long_text();

    std::vector<Word> words = words_of(characters);
    const bool has_cjk = is_cjk(characters);
    Typesetter setter(fonts, layout.letter_height, has_cjk);
    for (Word& word : words) setter.set(word);
    if (std::ranges::all_of(words, [](const Word& word) { return word.cells.empty(); })) {
        throw Error(tr("the text is blank"));
    }

    Picture picture = best_block(words, setter, layout.widest_line).picture(ink);
    const int panels = divide_up(picture.width(), art_field_width - 1) * divide_up(picture.height(), art_picture_rows);
    if (panels > max_mural_panels || std::max(picture.width(), picture.height()) > max_mural_side) refuse_long_text();
    return picture;
}

Picture with_words(Fonts& fonts, const Picture& picture, const Words& words, int most_side) {
    if (words.text.empty()) return picture;
    const Picture subject = cropped(picture);
    const Picture text = text_picture(fonts, words.text, words.ink, {.letter_height = words.letter_height});
    const int gap = subject.width() == 0 ? 0 : 3;
    const bool is_beside = words.side == Words::Side::left || words.side == Words::Side::right;
    const bool words_first = words.side == Words::Side::left || words.side == Words::Side::below;
    const Picture& first = words_first ? text : subject;
    const Picture& second = words_first ? subject : text;
    Picture whole = is_beside
                        ? Picture(first.width() + gap + second.width(), std::max(first.height(), second.height()))
                        : Picture(std::max(first.width(), second.width()), first.height() + gap + second.height());
    if (std::max(whole.width(), whole.height()) > most_side) {
        throw Error(tr("the words do not fit in {0} by {1} cells; use fewer", most_side, most_side));
    }
    int along = 0;
    for (const Picture* part : {&first, &second}) {
        const Point corner = is_beside ? Point{along, (whole.height() - part->height()) / 2}
                                       : Point{(whole.width() - part->width()) / 2, along};
        part->for_each([&](Point at, const std::optional<Color>& cell) { whole[corner + at] = cell; });
        along += gap + (is_beside ? part->width() : part->height());
    }
    return whole;
}

}  // namespace tetris
