#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "game/game.hpp"

namespace tetris {

/// How much there is to cheer: 0 for a single line, and up to 8 for a perfect clear.
int feat_of(const Clear& clear);

/// The words for a moment after a feat: its name beside the field, its points on it, and a banner for a perfect clear.
class Rewards {
public:
    /// If `is_still`, the points do not rise.
    void on_event(const Event& event, const Game& game, bool is_still);
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Cuts its lines from the top of `column`.
    void draw_names(Frame& frame, Rect& column, Align align) const;
    void draw_on_field(Frame& frame, const FieldView& field) const;

private:
    struct Name {
        std::string text;
        int size = 16;
    };

    static std::vector<Name> names_of(const Clear& clear);

    std::vector<Name> names_;
    Milliseconds names_left_{};
    Clear scored_;
    int scored_row_ = 0;
    bool is_still_ = false;
    Milliseconds points_left_{};
    Milliseconds banner_left_{};
};

/// Large words on a band across the middle of a field.
void draw_band(Frame& frame, Rect field, std::string_view words, Color color);

}  // namespace tetris
