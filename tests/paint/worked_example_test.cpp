// docs/painter.md draws these two scripts. If the painter finds others, draw them there too.

#include "support.hpp"
#include "tetris/art/art_player.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;

namespace {

/// Paints a picture given as the letters of the pieces that must leave it. Returns the field after each piece, side by
/// side.
test::Rows painting_steps(const test::Rows& letters, std::size_t rows_shown) {
    Picture picture = test::picture_from(letters);
    for (std::optional<Color>& cell : picture) {
        for (const Tetromino type : all_tetrominoes) {
            if (cell == test::color_for(letter_of(type))) cell = default_art_palette[type];
        }
    }
    const Script script =
        paint_picture(picture, {.exact = true, .palette = default_art_palette}).artwork.panels[0].script;
    test::Rows steps(rows_shown);
    for (ArtPlayer player(script); !player.finished();) {
        player.play_to(player.tally().pieces + 1);
        test::Rows field = test::rows_of(player.field());
        while (field.size() < rows_shown) field.insert(field.begin(), std::string(art_field_width, '.'));
        for (std::size_t i = 0; i < rows_shown; ++i) steps[i] += (steps[i].empty() ? "" : "  ") + field[i];
    }
    return steps;
}

}  // namespace

TEST_CASE("Scaffold over a kept row takes the cells that pieces have to spare") {
    const test::Rows steps{
        "..........  JJJ.......  JJJ....LLL  ..........",
        "...IIII...  ..JIIII...  ..JIIIIL..  ..JIIIIL..",
    };
    CHECK(painting_steps({"..JIIIIL.."}, 2) == steps);
}

TEST_CASE("Scaffold under kept rows fills last, and they come down when it clears") {
    const test::Rows steps{
        "..........  ..........  ..IIII....  JJIIII....  ..........",
        "....OO....  .J..OO....  .J..OO....  JJ..OO....  JJIIII....",
        "....OO....  .JJJOO....  .JJJOO....  JJJJOO....  JJ..OO....",
    };
    CHECK(painting_steps({"JJIIII....", "JJ..OO...."}, 3) == steps);
}
