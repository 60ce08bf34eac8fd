#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "paint/placed_picture.hpp"
#include "paint/solver.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// A change to one cell.
struct Edit {
    Point at;
    std::optional<Color> color;  ///< Empty to remove the cell.
};

/// How much the eye would notice the edit.
float visibility(const Picture& picture, const Edit& edit);
/// The edits that empty a filled cell, or that fill an empty one in each of its neighbours' colours.
std::vector<Edit> toggles_at(const Picture& picture, Point at);

/// Something that was done to a picture so that it can be painted.
struct Repair {
    enum class Change : std::uint8_t { added_cell, removed_cell, recolored_cell, removed_row, merged_colors };
    enum class Reason : std::uint8_t { full_row, empty_row, lone_o, odd_count, too_many_colors, no_way, no_room };

    Change change = Change::added_cell;
    Reason reason = Reason::full_row;
    Point at;  ///< In the picture as it was before any repair. A row has only a y, and a merge has neither.
    // These three are set only when colours are merged.
    int colors = 0;
    int cells_changed = 0;
    int cells = 0;

    [[nodiscard]] bool is_of_a_cell() const { return change != Change::removed_row && change != Change::merged_colors; }
    bool operator==(const Repair&) const = default;
};

/// Such as "row 3, column 10: removed a cell, because a full row would clear".
std::string describe(const Repair& repair, const SourcePlace& place);

/// A picture under repair, with a record of what was done to it.
class RepairedPicture {
public:
    explicit RepairedPicture(Picture picture);

    void apply(const Edit& edit, Repair::Reason reason);
    /// An edit that only makes the count of cells even.
    void even_out(const Edit& edit);
    /// Takes back the last change if it was `even_out`, since losing a row changes the count again.
    void undo_evening();
    /// The rows above come down, and earlier edits to this one leave the record.
    void remove_row(int y, Repair::Reason reason);
    void merge_colors();

    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] const std::vector<Repair>& repairs() const { return repairs_; }
    [[nodiscard]] bool was_edited(Point at) const;

private:
    [[nodiscard]] Point first_place(Point at) const { return {at.x, first_rows_[at.y]}; }

    Picture picture_;
    std::vector<int> first_rows_;  ///< For each y, where that row was at the start.
    std::vector<Repair> repairs_;
    std::optional<Edit> before_evening_;
};

/// Removes all faults by the least visible changes.
void repair_faults(RepairedPicture& repaired, const PaintOptions& options);

/// Changes as few cells as it can so that the search gets past row `y`. If no small change helps, or the
/// budget is spent, it removes a row; so repeated calls always come to an end.
void ease_stall(RepairedPicture& repaired, int y, const PaintOptions& options, NodeBudget& budget);

}  // namespace tetris::paint
