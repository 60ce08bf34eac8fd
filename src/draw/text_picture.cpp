#include "draw/text_picture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include <utf8.h>

#include "art/layout.hpp"
#include "core/grid_geometry.hpp"
#include "draw/text_block.hpp"
#include "draw/typesetter.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/emoji.hpp"
#include "words/line_breaks.hpp"

namespace tetris {
namespace {

/// More than the largest mural could show of the narrowest letter.
constexpr std::size_t most_characters = 2000;

std::u32string checked_characters(std::string_view text, std::optional<int> letter_height) {
    if (!utf8::is_valid(text.begin(), text.end())) throw Error(tr("the text is not valid UTF-8"));
    if (letter_height && (*letter_height < least_letter_height || *letter_height > most_letter_height)) {
        throw Error(tr("letters must be from {0} to {1} cells high", least_letter_height, most_letter_height));
    }
    return utf8::utf8to32(std::string(text));
}

std::vector<Word> set_words(std::u32string_view text, const Typesetter& setter) {
    std::vector<Word> words = words_of(text);
    for (Word& word : words) word = setter.set(std::move(word));
    if (std::ranges::all_of(words, [](const Word& word) { return word.width() == 0; }))
        throw Error(tr("the text is blank"));
    return words;
}

int widest_word(const std::vector<Word>& words) { return std::ranges::max_element(words, {}, &Word::width)->width(); }

/// Least for even lines that break at spaces, in a block that is somewhat wider than high.
double ugliness_in_mural(const TextBlock& block, int letter_height) {
    const auto count = static_cast<double>(block.lines().size());
    const int width = block.size().x;
    double sum = std::abs(std::log((width + 1) / (count * 2.4 * letter_height)));
    for (const TextBlock::Line& line : block.lines()) {
        sum += (2.5 * (width - line.width) / (width + 1) + (line.words[0].joint == Joint::nothing ? 2 : 0)) / count;
    }
    return sum;
}

TextBlock block_for_mural(const std::vector<Word>& words, const Typesetter& setter, std::optional<int> widest_line) {
    const int narrowest = widest_word(words);
    if (widest_line && narrowest > *widest_line) {
        throw Error(tr("the longest word is {0} cells wide, and a line has only {1}", narrowest, *widest_line));
    }
    const int widest = std::min(widest_line.value_or(max_mural_side), max_mural_side);
    TextBlock best = TextBlock::filled(words, setter, widest);
    // Whoever has chosen a width or broken the lines wants no more breaks than are needed.
    const auto paragraphs = static_cast<std::size_t>(std::ranges::count(words, Joint::new_line, &Word::joint));
    const bool keeps_count = widest_line || (paragraphs > 1 && best.lines().size() == paragraphs);
    const int height = setter.letter_height();
    for (int width = narrowest; width < widest; ++width) {
        TextBlock block = TextBlock::filled(words, setter, width);
        if (keeps_count && block.lines().size() > best.lines().size()) continue;
        if (ugliness_in_mural(block, height) < ugliness_in_mural(best, height)) best = std::move(block);
    }
    return best;
}

[[noreturn]] void refuse_long_text() {
    throw Error(tr("the text is too long for a mural, which has at most {0} panels and {1} cells a side",
                   max_mural_panels, max_mural_side));
}

/// Where words go: on one side of a picture, which may be empty.
class PlaceForWords {
public:
    PlaceForWords(const Picture& picture, Words::Side side, int most_side)
        : picture_(cropped(picture)), side_(side), most_side_(most_side) {}

    [[nodiscard]] bool has_picture() const { return picture_.width() > 0; }
    /// The length of the picture's side that the words stand on.
    [[nodiscard]] int span() const { return is_beside() ? picture_.height() : picture_.width(); }

    [[nodiscard]] Point room() const {
        if (span() > most_side_) return {};
        return is_beside() ? Point{most_side_ - taken(), most_side_} : Point{most_side_, most_side_ - taken()};
    }

    /// 0 if words of this size make a whole of a good shape, and stay within the picture's side.
    [[nodiscard]] double misfit(Point words) const {
        // Width over height. Words alone suit all three shapes of frame; with a picture they make a card.
        const double best_shape = !has_picture() ? 1.25 : is_beside() ? 1.6 : 0.8;
        const Point whole = size_with(words);
        const double shape = std::log(whole.x / (whole.y * best_shape));
        const double overhang = has_picture() ? std::log(1.0 * (is_beside() ? whole.y : whole.x) / span()) : 0;
        return 1.5 * shape * shape + overhang;
    }

    [[nodiscard]] Picture with(const Picture& words) const {
        const Point size = size_with({words.width(), words.height()});
        Picture whole(size.x, size.y);
        const auto put = [&](const Picture& part, bool is_first) {
            const Point spare{size.x - part.width(), size.y - part.height()};
            const Point end = is_first ? Point{} : spare;
            stamp(whole, part, is_beside() ? Point{end.x, spare.y / 2} : Point{spare.x / 2, end.y});
        };
        // Rows count upwards.
        const bool words_first = side_ == Words::Side::left || side_ == Words::Side::below;
        put(words, words_first);
        put(picture_, !words_first);
        return whole;
    }

private:
    [[nodiscard]] bool is_beside() const { return side_ == Words::Side::left || side_ == Words::Side::right; }

    /// By the picture and the gap, which grows a little with it.
    [[nodiscard]] int taken() const {
        return has_picture() ? (is_beside() ? picture_.width() : picture_.height()) + std::clamp(span() / 12, 3, 4) : 0;
    }

    [[nodiscard]] Point size_with(Point words) const {
        return is_beside() ? Point{words.x + taken(), std::max(words.y, span())}
                           : Point{std::max(words.x, span()), words.y + taken()};
    }

    Picture picture_;
    Words::Side side_;
    int most_side_;
};

/// Heights of letters, found by eye.
struct LetterHeights {
    int least;     ///< Any smaller cannot be read.
    int readable;  ///< Any smaller takes an effort.
    int ample;     ///< Any larger reads no better.
};
constexpr LetterHeights alphabet_heights{least_letter_height, 8, 12};
constexpr LetterHeights cjk_heights{8, least_bold_cjk_height, 14};

/// The words, with those that are wider than `widest` cut into syllables.
std::vector<Word> cut_to_width(std::vector<Word> words, const Typesetter& setter, int widest) {
    std::vector<Word> parts;
    for (Word& word : words) {
        if (word.width() <= widest || emoji_length(word.characters) > 0) {
            parts.push_back(std::move(word));
            continue;
        }
        Word part{word.joint, word.awkwardness};
        for (const std::u32string_view syllable : syllables_of(word.characters)) {
            part.characters = syllable;
            parts.push_back(setter.set(part));
            part = {syllable.ends_with(U'-') || is_cjk(syllable) ? Joint::nothing : Joint::hyphen, 0.3};
        }
    }
    return parts;
}

struct Lettering {
    Picture picture;
    double cost = std::numeric_limits<double>::infinity();  ///< Infinite if the words do not fit.
    bool cuts_words = false;
};

/// The best of all ways to wrap the text at one size.
Lettering best_wrapping(std::u32string_view text, const Typesetter& setter, const PlaceForWords& place) {
    const Point room = place.room();
    std::vector<Word> words = set_words(text, setter);
    Lettering best{.cuts_words = widest_word(words) > room.x};
    words = cut_to_width(std::move(words), setter, room.x);
    const Word hyphen = setter.set({.characters = U"-"});
    const auto paragraphs = std::ranges::count(words, Joint::new_line, &Word::joint);
    // Smaller letters are better than a word in pieces, and whoever has broken the lines wants no more breaks.
    constexpr double cost_of_cutting = 3;
    constexpr double cost_of_overruling = 4;

    for (int width = widest_word(words); width <= room.x; ++width) {
        const TextBlock block = TextBlock::balanced(words, hyphen, setter, width);
        const Point size = block.size();
        const bool overrules = paragraphs > 1 && std::ssize(block.lines()) > paragraphs;
        const double cost = place.misfit(size) + block.roughness() + (best.cuts_words ? cost_of_cutting : 0) +
                            (overrules ? cost_of_overruling : 0);
        if (size.x <= room.x && size.y <= room.y && cost < best.cost) best = {block.picture(), cost, best.cuts_words};
    }
    return best;
}

/// The height to try first: as asked or as suits the place, but not so large that the words cannot possibly fit.
int first_height(Fonts& fonts, std::u32string_view text, const Words& words, const LetterHeights& heights,
                 const PlaceForWords& place) {
    const Typesetter setter(fonts, text, words.ink, heights.ample, Typesetter::Style::bold);
    double cells = 0;
    double area = 0;
    for (const Word& word : set_words(text, setter)) {
        cells += cell_count(word.picture);
        area += word.width() * heights.ample;
    }
    // Both grow as the square of the height.
    const auto height_for = [&](double growth) {
        return static_cast<int>(std::ceil(heights.ample * std::sqrt(growth)));
    };
    // Fewer cells make a clip that is over too soon, and more make one whose pieces are a blur.
    constexpr double fewest_cells = 1000;
    constexpr double most_cells = 3500;
    // A caption is about a fifth as high as its picture.
    const int suitable = place.has_picture() ? std::min(place.span() / 5, height_for(most_cells / cells))
                                             : height_for(std::clamp(cells, fewest_cells, most_cells) / cells);
    const Point room = place.room();
    return std::min({words.letter_height.value_or(std::max(suitable, heights.readable)),
                     height_for(room.x * room.y / area), room.y});
}

/// Empty if the words fit at no size.
Picture lettering_at(const PlaceForWords& place, Fonts& fonts, std::u32string_view text, const Words& words) {
    if (text.size() > most_characters || std::min(place.room().x, place.room().y) < least_letter_height) return {};
    const LetterHeights heights = is_cjk(text) ? cjk_heights : alphabet_heights;
    const int first = first_height(fonts, text, words, heights, place);
    const int last = std::min(heights.least, words.letter_height.value_or(heights.least));
    Lettering best;
    for (int height = first; height >= last; --height) {
        // Letters a third smaller are as bad as one break inside a word, and so is each step below what reads well.
        const double cost_of_size = 2.5 * std::log(1.0 * first / height) + std::max(0, heights.readable - height);
        if (cost_of_size >= best.cost) break;
        // At these heights DejaVu's strokes are no thicker than at 8, so the letters look thin.
        if (!words.letter_height && !is_cjk(text) && (height == 10 || height == 11)) continue;
        Lettering tried = best_wrapping(text, {fonts, text, words.ink, height, Typesetter::Style::bold}, place);
        // A size that was asked for gives way only for lack of room.
        if (words.letter_height && !tried.cuts_words && std::isfinite(tried.cost)) return tried.picture;
        // No word is cut just to make its letters larger than reading needs.
        if (tried.cuts_words && height > heights.ample) continue;
        tried.cost += cost_of_size;
        if (tried.cost < best.cost) best = std::move(tried);
    }
    return best.picture;
}

}  // namespace

Picture text_picture(Fonts& fonts, std::string_view text, Color ink, const TextLayout& layout) {
    const std::u32string characters = checked_characters(text, layout.letter_height);
    if (characters.size() >
        most_characters * least_letter_height / layout.letter_height.value_or(least_letter_height)) {
        refuse_long_text();
    }
    const int height = layout.letter_height.value_or(is_cjk(characters) ? 9 : 8);
    const Typesetter setter(fonts, characters, ink, height, Typesetter::Style::airy);
    const std::vector<Word> words = set_words(characters, setter);
    Picture picture = block_for_mural(words, setter, layout.widest_line).picture();
    const int panels = divide_up(picture.width(), art_field_width - 1) * divide_up(picture.height(), art_picture_rows);
    if (panels > max_mural_panels || std::max(picture.width(), picture.height()) > max_mural_side) refuse_long_text();
    return picture;
}

Picture with_words(Fonts& fonts, const Picture& picture, const Words& words, int most_side) {
    if (words.text.empty()) return picture;
    const PlaceForWords place(picture, words.side, most_side);
    const Picture lettering = lettering_at(place, fonts, checked_characters(words.text, words.letter_height), words);
    if (lettering.width() > 0) return place.with(lettering);
    if (!place.has_picture())
        throw Error(tr("the words do not fit in {0} by {1} cells; use fewer", most_side, most_side));
    throw Error(tr(
        "the picture leaves no room for the words on that side, within {0} cells; make it smaller, or use fewer words",
        most_side));
}

}  // namespace tetris
