#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tetris/core/playfield.hpp"

// Fumen is the text in which players share positions, such as "v115@vhAAgH". It is a row of pages.

namespace tetris {

inline constexpr int fumen_width = 10;
inline constexpr int fumen_rows = 23;
inline constexpr std::size_t most_fumen_pages = 10'000;

struct FumenPiece {
    Tetromino type = Tetromino::I;
    Cells cells{};
};

struct FumenPage {
    Playfield field{fumen_width, fumen_rows};  ///< Before the piece. Grey cells are garbage.
    std::optional<FumenPiece> piece;
    // A quiz gives these two: the piece in hand comes first in the queue.
    std::optional<Tetromino> held;
    std::vector<Tetromino> queue;
    std::string comment;  ///< Read, but not written.
};

/// Finds a fumen in the text, which may be a link to one, with words before and after it. Throws `Error`.
std::vector<FumenPage> parse_fumen(std::string_view text);

class FumenWriter {
public:
    FumenWriter();

    /// The field must have fumen's width. What lies above its rows is left out.
    void add(const FumenPage& page);
    [[nodiscard]] bool empty() const { return digits_.empty(); }
    [[nodiscard]] std::string text() const;

private:
    void add_field(const std::vector<int>& cells);
    void write(int number, int digits);

    std::vector<int> digits_;
    bool has_quiz_ = false;                  ///< On the last page. It would last until another comment took its place.
    std::vector<int> cells_;                 ///< As the last page left them.
    std::optional<std::size_t> repeats_at_;  ///< The digit that counts further pages with no change to the field.
};

}  // namespace tetris
