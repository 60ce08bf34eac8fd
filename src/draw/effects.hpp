#pragma once

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "game/game.hpp"

namespace tetris {

/// Motion on a field: full rows going, and the trail and the weight of a piece that lands. They only listen: the game
/// never waits for them.
class Effects {
public:
    /// Call for every lock, since each ends what the one before began.
    void clear_rows(ClearedRows cleared);
    void on_event(const Event& event, const Game& game);
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// The field as it is now, but for rows that are still going and those that are sinking onto them.
    void draw_field(Frame& frame, const FieldView& view, const Playfield& field) const;
    /// A ghost on that field. Each of its cells sinks with its row, so that it is never inside a block.
    void draw_ghost(const FieldView& view, const Cells& cells, Color color) const;
    /// What lies over the blocks.
    void draw(Frame& frame, const FieldView& view) const;

private:
    /// What is left of each going row, in pixels.
    [[nodiscard]] int going_height(const FieldView& view) const;
    /// The columns under a piece that has just been dropped give way, and spring back.
    void draw_pressed_field(const FieldView& view, const Playfield& field) const;
    void draw_landing(Frame& frame, const FieldView& view) const;

    ClearedRows going_;
    Milliseconds going_left_{};
    Cells landed_{};
    int rows_dropped_ = 0;
    Block dropped_;
    Milliseconds trail_left_{};
    Milliseconds landing_left_{};
};

}  // namespace tetris
