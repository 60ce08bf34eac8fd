#include "draw/text_block.hpp"

#include <algorithm>
#include <limits>

#include "words/emoji.hpp"

namespace tetris {
namespace {

/// How far a line falls short of the others, from 0 to 1. An emoji looks well on a line of its own.
double shortness_of(const TextBlock::Line& line, int width) {
    const bool is_emoji = line.words.size() == 1 && emoji_length(line.words[0].characters) > 0;
    const double missing = std::max(0, width - line.width) / (width + 1.0);
    return missing * missing * (is_emoji ? 0.25 : 1);
}

double awkwardness_of(const TextBlock::Line& line) {
    const Word& first = line.words[0];
    if (first.joint >= Joint::space) return 0;
    const auto next_phrase = std::ranges::find(line.words, Joint::space, &Word::joint);
    // One character that was cut off from its phrase looks like a mistake, wherever the cut is.
    const bool is_stranded = next_phrase == line.words.begin() + 1 && is_cjk(first.characters.substr(0, 1));
    // A reader takes a space for the end of a word, so a cut is twice as bad with a space after it on the line.
    return first.awkwardness * (next_phrase == line.words.end() ? 1 : 2) + (is_stranded ? 2 : 0);
}

}  // namespace

TextBlock TextBlock::filled(std::span<const Word> words, const Typesetter& setter, int widest) {
    TextBlock block(setter);
    std::vector<Line>& lines = block.lines_;
    for (const Word& word : words) {
        const int added = setter.gap(word.joint) + word.width();
        if (word.joint == Joint::new_line || lines.back().width + added > widest) {
            lines.push_back({{&word, 1}, word.width()});
        } else {
            lines.back() = {{lines.back().words.data(), lines.back().words.size() + 1}, lines.back().width + added};
        }
    }
    return block;
}

TextBlock TextBlock::balanced(std::span<const Word> words, const Word& hyphen, const Typesetter& setter, int widest) {
    // For each word, the best way to set the text from there on. Each is built on those after it.
    struct Rest {
        double cost = 0;
        Line first_line;
    };
    std::vector<Rest> rests(words.size() + 1);
    for (std::size_t start = words.size(); start-- > 0;) {
        rests[start].cost = std::numeric_limits<double>::infinity();
        int width = -setter.gap(words[start].joint);
        for (std::size_t end = start + 1; end <= words.size(); ++end) {
            width += setter.gap(words[end - 1].joint) + words[end - 1].width();
            const Joint next = end < words.size() ? words[end].joint : Joint::new_line;
            Line line{words.subspan(start, end - start), width, next == Joint::hyphen};
            if (line.has_hyphen) line.width += setter.gap(next) + hyphen.width();
            if (line.width > widest && line.words.size() > 1) break;
            const double cost = shortness_of(line, widest) + awkwardness_of(line) + rests[end].cost;
            if (cost < rests[start].cost) rests[start] = {cost, line};
            if (next == Joint::new_line) break;
        }
    }
    TextBlock block(setter, &hyphen);
    for (std::size_t start = 0; start < words.size(); start += block.lines_.back().words.size()) {
        block.lines_.push_back(rests[start].first_line);
    }
    return block;
}

std::vector<int> TextBlock::baselines() const {
    std::vector<int> rows(lines_.size() + 1);
    int floor = 0;
    for (std::size_t i = lines_.size(); i-- > 0;) {
        int top = setter_->letter_height();
        // Room for tails, even where there are none, keeps the lines evenly spaced.
        int bottom = i + 1 == lines_.size() ? 0 : -setter_->letter_height() / 4;
        for (const Word& word : lines_[i].words) {
            top = std::max(top, word.bottom + word.picture.height());
            bottom = std::min(bottom, word.bottom);
        }
        rows[i] = floor - bottom;
        rows.back() = rows[i] + top;
        floor = rows.back() + setter_->gap(Joint::new_line);
    }
    return rows;
}

Point TextBlock::size() const {
    return {std::ranges::max_element(lines_, {}, &Line::width)->width, baselines().back()};
}

double TextBlock::roughness() const {
    const int width = size().x;
    double sum = 0;
    for (const Line& line : lines_)
        sum += awkwardness_of(line) + 2 * shortness_of(line, width) / static_cast<double>(lines_.size());
    return sum;
}

Picture TextBlock::picture() const {
    const std::vector<int> rows = baselines();
    Picture picture(size().x, rows.back());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        int pen = (picture.width() - line.width) / 2 - setter_->gap(line.words[0].joint);
        const auto write = [&](const Word& word) {
            pen += setter_->gap(word.joint);
            stamp(picture, word.picture, {pen, rows[i] + word.bottom});
            pen += word.width();
        };
        std::ranges::for_each(line.words, write);
        if (line.has_hyphen) write(*hyphen_);
    }
    return cropped(picture);
}

}  // namespace tetris
