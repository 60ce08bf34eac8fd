#pragma once

#include <optional>
#include <vector>

#include "draw/clip/scene.hpp"
#include "draw/fonts.hpp"
#include "draw/well_view.hpp"

namespace tetris {

/// A picture rising in its well. The camera starts close, follows the work, and pulls back as the pace rises.
class WellScene : public Scene {
public:
    /// At the start, where each piece can be followed.
    static constexpr double piece_seconds = 0.2;

    /// With `bare_cell_size` it is the picture's columns alone, at that size, with no camera and no words.
    WellScene(const Artwork& artwork, ClipTime time, ClipLook look, std::optional<int> bare_cell_size = std::nullopt);

    void draw(Canvas& canvas, Rect area) override;
    std::vector<Sound> advance() override;
    [[nodiscard]] int moving_frames() const override { return last_landing() + closing_frames_; }
    [[nodiscard]] bool is_over() const override { return frame_ >= last_landing(); }
    [[nodiscard]] Color backdrop() const override { return backdrop_; }

private:
    [[nodiscard]] int last_landing() const { return static_cast<int>(positions_.size()) - 1; }
    [[nodiscard]] double position_at(int frame) const;
    [[nodiscard]] double seconds_at(double frame) const { return frame / frames_a_second_; }
    /// A camera for each frame up to the last landing, for an area of this size at the origin.
    [[nodiscard]] std::vector<Camera> camera_path(Rect area, const Camera& whole_well) const;

    WellView view_;
    ClipLook look_;
    std::string author_;
    Color backdrop_;
    std::optional<Camera> bare_camera_;  ///< With its floor at 0.
    int frames_a_second_;
    int closing_frames_;
    std::vector<double> positions_;  ///< For each frame, the pieces that have landed.
    std::vector<double> landings_;   ///< For each piece, the frame in which it does.
    std::vector<Camera> path_;
    Point path_size_;
    Fonts fonts_;
    int frame_ = 0;
    int lines_ = 0;
};

}  // namespace tetris
