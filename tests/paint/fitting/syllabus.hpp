#pragma once

#include <array>
#include <string_view>

#include "tetris/core/tetromino.hpp"

namespace tetris::fitting {

inline constexpr int all_pieces = all_tetrominoes.size();

/// All that tells the fitting of one set of weights from that of another.
struct Syllabus {
    std::string_view name;

    // What an estimate means:
    /// It is for a player who may choose among so many different pieces at each step.
    int choices = all_pieces;
    /// The most that a state can cost beyond its cells, and how much more for each row of the picture past `low_rows`.
    float dead_end = 12;
    float dead_end_a_row = 0;
    /// If not 0, the estimate also counts the chance of losing the game: each factor of e in the chance to get through
    /// is worth so many pieces.
    float price_of_risk = 0;

    // How the beam plays:
    int pieces_dealt = all_pieces;
    std::size_t beam_width = 3;
    int patience = 16;  ///< Pieces without a finished row before it gives up.
    /// A beam that goes round in circles would teach that all its states are equally hopeless, and then none would show
    /// the way out. So many of its last layers are not learnt from.
    std::size_t forgotten_layers = 11;

    // What it plays:
    int percent_tall = 25;
    int most_rows_to_paint = 12;
    int percent_under_rubble = 10;

    [[nodiscard]] bool is_fair() const { return choices < all_pieces; }
};

/// A picture of no more rows than this leaves room to dig.
inline constexpr int low_rows = 15;

inline constexpr std::array syllabuses{
    Syllabus{.name = "free"},
    Syllabus{.name = "fair",
             .choices = 2,
             .dead_end = 22,
             .dead_end_a_row = 8,
             .pieces_dealt = 2,
             .patience = 45,
             .forgotten_layers = 30,
             .percent_tall = 45,
             .most_rows_to_paint = 9,
             .percent_under_rubble = 25},
    // Its beam is dealt more pieces than its estimates allow for, or it would seldom see a picture finished.
    Syllabus{.name = "ceiling",
             .choices = 4,
             .dead_end = 20,
             .dead_end_a_row = 16,
             .price_of_risk = 10,
             .pieces_dealt = 5,
             .beam_width = 6,
             .patience = 45,
             .forgotten_layers = 13,
             .percent_tall = 100,
             .most_rows_to_paint = 4,
             .percent_under_rubble = 25},
};

}  // namespace tetris::fitting
