#pragma once

#include <optional>

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "game/event.hpp"

namespace tetris {

/// How much there is to cheer: 0 for a single line, and up to 8 for a perfect clear.
int feat_of(const Clear& clear);
/// Each kind of feat has its own.
Color color_of_feat(const Clear& clear);

/// How often what only flies or fades is drawn anew.
inline constexpr Milliseconds cheer_interval{33};
inline constexpr Milliseconds confetti_time{2200};
/// One shower of it over `area`, as it is `time` after it began.
void draw_confetti(Frame& frame, Rect area, Milliseconds time);

/// What flies about after a feat: sparks for any, beams and a jolt for four lines, a whirl for a spin, and confetti for
/// a perfect clear. Each fades once, and nothing blinks.
class Cheers {
public:
    void on_event(const Event& event);
    void update(Milliseconds passed) { time_ = std::min(time_ + passed, length_); }
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// How far down the whole field is pushed just now, in pixels.
    [[nodiscard]] int jolt(int cell_size) const;
    /// The border of the well, which takes the feat's colour for a moment.
    [[nodiscard]] Color border(Color usual) const;
    /// Nothing leaves `area`.
    void draw(Frame& frame, const FieldView& field, Rect area) const;

private:
    /// How much of an effect of this length is over, in percent.
    [[nodiscard]] int gone_of(Milliseconds length) const;
    void draw_sparks(Frame& frame, const FieldView& field, Rect area) const;
    void draw_beams(Frame& frame, const FieldView& field, Rect area) const;
    void draw_whirl(Frame& frame, const FieldView& field, Rect area) const;

    Event lock_;
    Milliseconds time_{};
    Milliseconds length_{};
};

}  // namespace tetris
