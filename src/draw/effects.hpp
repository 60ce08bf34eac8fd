#pragma once

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

/// Short flashes over a field. They only listen: the game never waits for them.
class Effects {
public:
    void flash_rows(RowSet rows);
    void add_trail(const Cells& landed, int rows_dropped, Color color);
    void update(Milliseconds passed);
    void draw(Frame& frame, const FieldView& view, Color flash) const;
    [[nodiscard]] bool is_active() const { return flash_left_.count() > 0 || trail_left_.count() > 0; }

private:
    RowSet rows_ = 0;
    Milliseconds flash_left_{};
    Cells landed_{};
    int rows_dropped_ = 0;
    Color trail_color_;
    Milliseconds trail_left_{};
};

}  // namespace tetris
