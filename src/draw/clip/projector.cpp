#include "draw/clip/projector.hpp"

#include <algorithm>
#include <utility>

namespace tetris {

Projector::Projector(ClipPlan plan) : plan_(std::move(plan)) {}

std::vector<SDL_Rect> Projector::show(int frame, const ReportProgress& report) {
    frame = std::min(frame, last_frame_);
    if (frame < frame_) {
        scene_ = plan_.make_scene();
        frame_ = 0;
    }
    for (frame_ += scene_->skip(frame - frame_); frame_ < frame; ++frame_) {
        if (report) report(static_cast<double>(frame_) / plan_.time.frames);
        scene_->advance();
    }
    canvas_.begin(plan_.size);
    scene_->draw(canvas_, {0, 0, plan_.size.x, plan_.size.y});
    return canvas_.finish(*surface_);
}

}  // namespace tetris
