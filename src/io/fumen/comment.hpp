#pragma once

#include <string>
#include <string_view>

#include "io/fumen/fumen.hpp"

namespace tetris::fumen {

/// A comment, which lasts from page to page. One such as "#Q=[hold](current)next" is a quiz: it gives pieces, which
/// the pages use up. What follows its semicolon takes its place when they are gone, and may be another quiz.
class Comment {
public:
    explicit Comment(std::string_view text = "");

    /// Takes a piece that was played from the hand, the hold or, by way of an empty hold, the queue.
    void spend(Tetromino type);
    void show_on(FumenPage& page) const;

private:
    /// Takes the quiz, if there is one, from the start of `words_`.
    bool take_quiz();
    void play_from_hold();
    void fill_hand();

    std::optional<Tetromino> held_;
    std::vector<Tetromino> queue_;
    std::string words_;
};

}  // namespace tetris::fumen
