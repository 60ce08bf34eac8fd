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
/// A well is one wide field for a whole picture. Its limits leave the largest picture room for margins and scaffold.
inline constexpr int max_well_picture_side = 128;
inline constexpr int max_well_side = 160;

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
    /// If it has one, the script is for a well of so many columns, and every entry is a hard drop.
    std::optional<int> well_width;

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

/// What an art file holds: one whole field, the panels of a mural, or one panel that is a well.
struct Artwork {
    std::string title;
    std::string author;
    Color background = default_art_background;
    std::vector<Panel> panels;

    // An artwork is just one of these three.
    [[nodiscard]] bool is_one_field() const;
    [[nodiscard]] bool is_mural() const { return !is_one_field() && !is_well(); }
    [[nodiscard]] bool is_well() const { return panels.size() == 1 && panels[0].script.well_width.has_value(); }
    /// The pieces that make the picture, over all panels.
    [[nodiscard]] int picture_length() const;
    /// All entries of all panels.
    [[nodiscard]] int length() const;
    bool operator==(const Artwork&) const = default;
};

}  // namespace tetris
