#pragma once

#include "art/drawing.hpp"
#include "core/color_spaces.hpp"
#include "draw/frame.hpp"

namespace tetris::ui {

/// The editor's swatches, and sliders for the hue, saturation and brightness of the chosen one.
class PalettePanel {
public:
    explicit PalettePanel(Drawing& drawing) : drawing_(drawing) {}

    [[nodiscard]] std::uint8_t chosen() const {
        return static_cast<std::uint8_t>(std::min(chosen_, drawing_.palette().size() - 1));
    }
    void choose(std::size_t index) { chosen_ = std::min(index, drawing_.palette().size() - 1); }
    [[nodiscard]] Color color() const { return drawing_.palette()[chosen()]; }

    /// Cuts its place from the top of `column`. `on_choose` hears of clicks on a swatch.
    void draw(Frame& frame, Rect& column, const std::function<void()>& on_choose);

private:
    void draw_slider(Frame& frame, Rect bar, std::size_t part);

    Drawing& drawing_;
    std::size_t chosen_ = 0;
    Hsv sliders_{};  ///< Kept apart from the colour, which forgets its hue when it turns grey.
};

}  // namespace tetris::ui
