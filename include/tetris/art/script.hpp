#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tetris/core/color.hpp"
#include "tetris/core/playfield.hpp"

namespace tetris {

inline constexpr int art_field_width = 10;
inline constexpr int art_field_rows = 22;
/// Pieces turn and slide above these rows, so a picture that stays within them is never in their way.
inline constexpr int art_picture_rows = 18;
inline constexpr int max_mural_panels = 256;
inline constexpr int max_mural_side = 512;  ///< In cells.

inline constexpr Palette default_art_palette{
    {rgb(0xCC6666), rgb(0x66CC66), rgb(0x6666CC), rgb(0xCCCC66), rgb(0xCC66CC), rgb(0x66CCCC), rgb(0xDAAA00)}};
/// Published art was drawn on this grey, and counts on near-white fading into it.
inline constexpr Color default_art_background = rgb(0xEFEFEF);

/// One placement: `[index, direction, x, y]` in a file.
struct Entry {
    Tetromino type = Tetromino::I;
    int direction = 0;
    int x = 0;
    int y = 1;  ///< 1 is a hard drop; anything else falls a row a step.
    std::optional<Color> color;

    [[nodiscard]] bool is_hard_drop() const { return y == 1; }
    /// What it leaves in each of its cells.
    [[nodiscard]] Block block() const { return {type, color}; }
    bool operator==(const Entry&) const = default;
};

/// The placements for one field, and the colours of its pieces.
struct Script {
    Palette palette = default_art_palette;
    std::vector<Entry> entries;
    /// Of a fair game: every piece that was dealt or came into view, in order, and the seed if one dealt them.
    std::vector<Tetromino> deal;
    std::optional<std::uint64_t> seed;

    /// The entries that make the picture: all but a tail of ten or more slow I pieces, which only passes time.
    [[nodiscard]] int picture_length() const;
    [[nodiscard]] int length() const { return static_cast<int>(entries.size()); }
    bool operator==(const Script&) const = default;
};

/// The lowest `width` by `height` cells of a script's field from `first_column` on, shown at `corner` of the whole.
struct Panel {
    Script script;
    Point corner;
    int width = art_field_width;
    int height = art_field_rows;
    int first_column = 0;

    bool operator==(const Panel&) const = default;
};

/// What an art file holds: one whole field, or the panels of a mural.
struct Artwork {
    std::string title;
    std::string author;
    Color background = default_art_background;
    std::vector<Panel> panels;

    [[nodiscard]] bool is_mural() const;
    /// The pieces that make the picture, over all panels.
    [[nodiscard]] int picture_length() const;
    /// All entries of all panels.
    [[nodiscard]] int length() const;
    bool operator==(const Artwork&) const = default;
};

}  // namespace tetris
