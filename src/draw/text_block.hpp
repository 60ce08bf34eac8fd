#pragma once

#include <span>
#include <vector>

#include "draw/typesetter.hpp"

namespace tetris {

/// Words that have been set, in centred lines. The words and their typesetter must outlive it.
class TextBlock {
public:
    struct Line {
        std::span<const Word> words;
        int width = 0;
        bool has_hyphen = false;
    };

    /// Each line takes all the words that fit.
    static TextBlock filled(std::span<const Word> words, const Typesetter& setter, int widest);
    /// The lines are as even, and break as well, as they can. One is wider than `widest` only if a word is.
    static TextBlock balanced(std::span<const Word> words, const Word& hyphen, const Typesetter& setter, int widest);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    [[nodiscard]] Point size() const;
    /// 0 for even lines that all break between phrases. A break inside a word adds about 1.
    [[nodiscard]] double roughness() const;
    /// Cropped.
    [[nodiscard]] Picture picture() const;

private:
    explicit TextBlock(const Typesetter& setter, const Word* hyphen = nullptr) : setter_(&setter), hyphen_(hyphen) {}

    /// The row of each line's baseline, counted up from the lowest cell, and after them the height of the whole.
    [[nodiscard]] std::vector<int> baselines() const;

    const Typesetter* setter_;
    const Word* hyphen_;
    std::vector<Line> lines_;
};

}  // namespace tetris
