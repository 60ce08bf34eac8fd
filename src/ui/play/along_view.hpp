#pragma once

#include <optional>
#include <string_view>

#include "draw/effects.hpp"
#include "draw/stage.hpp"
#include "io/along_bests.hpp"
#include "paint/fair/paint_along.hpp"

namespace tetris::ui {

/// Shows a game of painting along: the field over the faint picture, the advice, and the figures.
class AlongView {
public:
    struct Extras {
        std::string_view title;
        std::optional<AlongResult> best;
        bool shows_hints = false;
        bool has_begun = true;  ///< Before that the picture is shown in full, and no piece.
    };
    struct Parts {
        Rect field;
        Rect clear_of_picture;  ///< Where a card hides none of it.
    };

    /// The picture must outlive it.
    AlongView(const Picture& picture, Color background) : picture_(picture), background_(background) {}

    void on_event(const Event& event, const paint::PaintAlong& game);
    void update(Milliseconds passed) { effects_.update(passed); }
    [[nodiscard]] bool is_moving() const { return effects_.next_update().has_value(); }

    Parts draw(Frame& frame, Rect area, const paint::PaintAlong& game, const Look& look, const Extras& extras) const;

private:
    void draw_play(Frame& frame, const FieldView& field, const paint::PaintAlong& game, const Look& look,
                   bool shows_hints) const;

    const Picture& picture_;
    Color background_;
    Effects effects_;
};

}  // namespace tetris::ui
