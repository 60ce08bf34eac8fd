#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/jobs.hpp"
#include "draw/clip/clip_plan.hpp"
#include "media/surface.hpp"

namespace tetris {

/// Draws any frame of a clip, for its file and for its preview alike.
class Projector {
public:
    explicit Projector(ClipPlan plan);

    /// Returns the parts of the surface that changed. A scene only runs forward, so for an earlier frame it starts
    /// again; `report` hears how far it has come.
    std::vector<SDL_Rect> show(int frame, const ReportProgress& report = {});

    [[nodiscard]] const ClipPlan& plan() const { return plan_; }
    /// All later frames are the same as this one.
    [[nodiscard]] int last_frame() const { return last_frame_; }
    [[nodiscard]] SDL_Surface& surface() const { return *surface_; }

private:
    ClipPlan plan_;
    std::unique_ptr<Scene> scene_ = plan_.make_scene();
    int last_frame_ = scene_->moving_frames();
    int frame_ = 0;
    Canvas canvas_;
    Surface surface_ = make_surface(plan_.size.x, plan_.size.y);
};

/// A clip's content and choices, with a projector that is set up by the first job that needs one.
class Reel {
public:
    Reel(ClipContent content, ClipFormat format, ClipOptions options)
        : content_(std::move(content)), format_(format), options_(std::move(options)) {}

    /// Throws what `plan_clip` does.
    Projector& projector() {
        return projector_ ? *projector_ : projector_.emplace(plan_clip(content_, format_, options_));
    }
    /// For a `Parcel`. The projector stays where it was set up.
    [[nodiscard]] auto recipe() const { return std::tuple(content_, format_, options_); }

private:
    ClipContent content_;
    ClipFormat format_;
    ClipOptions options_;
    std::optional<Projector> projector_;
};

}  // namespace tetris
