#pragma once

#include <limits>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris {

/// A script played to its end in a well. Pieces only ever fall straight down, and rows only ever go whole, so it is
/// enough to remember which entry filled each cell and which cleared each row. Any moment can be read off from that.
class Well {
public:
    /// Stands for an entry, and is later than all of them.
    static constexpr int never = std::numeric_limits<int>::max();

    /// Entries are counted from 0.
    struct Row {
        std::vector<int> filled_by;  ///< For each column.
        int begun_by = 0;
        int cleared_by = never;
    };
    struct Drop {
        Piece landed;
        int top_row = 0;  ///< The index in `rows` of its highest cell.
        int lines = 0;    ///< The rows that it cleared.
        int height = 0;   ///< Of the stack afterwards.
    };

    /// The script needs a `well_width`. Throws `Error`, naming the entry, for one that cannot be played.
    explicit Well(const Script& script);

    [[nodiscard]] int width() const { return width_; }
    /// Every row that ever was, from the floor up.
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// One for each entry.
    [[nodiscard]] const std::vector<Drop>& drops() const { return drops_; }
    [[nodiscard]] int height_after(int entries) const { return entries == 0 ? 0 : drops_[entries - 1].height; }
    /// The stack once so many entries have been played.
    [[nodiscard]] Grid<std::optional<Block>> blocks_after(int entries, const Script& script) const;

private:
    void drop(const Entry& entry);
    [[nodiscard]] int column_height(int x) const;

    int width_;
    std::vector<Row> rows_;
    std::vector<int> standing_;  ///< The indexes of the rows that have not been cleared.
    std::vector<Drop> drops_;
};

}  // namespace tetris
