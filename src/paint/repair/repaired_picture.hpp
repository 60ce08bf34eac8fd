#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "paint/repair/edit.hpp"

namespace tetris::paint {

/// A picture under repair, with a record of what was done to it. Rows keep the numbers that they had at the start.
class RepairedPicture {
public:
    explicit RepairedPicture(Picture picture);

    void apply(const Edit& edit, std::string_view reason);
    /// An edit that only makes the count of cells even.
    void even_out(const Edit& edit);
    /// Takes back the last change if it was `even_out`, since losing a row changes the count again.
    void undo_evening();
    /// The rows above come down, and earlier edits to this one leave the record.
    void remove_row(int y, std::string_view reason);
    void merge_colors();

    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] bool was_edited(Point at) const;
    /// A line for each change, such as "row 3, column 10: removed a cell, because a full row would clear".
    [[nodiscard]] std::vector<std::string> report() const;

private:
    struct Note {
        std::string words;
        std::optional<Point> cell;  ///< Its column and row number, for an edit.
    };

    Picture picture_;
    std::vector<int> row_numbers_;  ///< For each y.
    std::vector<Note> notes_;
    std::optional<Edit> before_evening_;
};

}  // namespace tetris::paint
