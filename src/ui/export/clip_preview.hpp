#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/jobs.hpp"
#include "draw/clip/projector.hpp"
#include "draw/frame.hpp"
#include "ui/widgets/transport.hpp"

namespace tetris::ui {

/// A clip playing in the window, over and over. Each frame is drawn at the file's own size and then reduced, so that
/// it shows just what will be saved. Jobs do all of that, since one frame of a long game can take a while to reach.
class ClipPreview {
public:
    /// What the window needs to know of a clip.
    struct Outline {
        ClipPlan plan;  ///< Without its scene.
        int last_frame = 0;
    };

    explicit ClipPreview(JobRunner& jobs) : planning_(jobs), drawing_(jobs) {}

    /// Goes on from the same moment, in this clip.
    void show(const ClipContent& content, ClipFormat format, const ClipOptions& options);
    void play_from_start();
    void pause_at_end() { pause_at(Milliseconds::max()); }

    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;
    /// The clip, and under it the seek bar.
    void draw(Frame& frame, Rect area);
    [[nodiscard]] Transport transport();

    /// What the choices come to. It is blank for the moment that the first takes to work out.
    [[nodiscard]] const ClipPlan& plan() const;
    /// A cover does not.
    [[nodiscard]] bool moves() const { return format_ != ClipFormat::cover; }

private:
    /// Which frame to draw, and how large.
    struct Order {
        int frame = 0;
        Point size;

        bool operator==(const Order&) const = default;
    };

    [[nodiscard]] Milliseconds length() const;
    [[nodiscard]] bool is_held_up() const;
    void pause_at(Milliseconds time);
    void collect();
    /// Has the present frame drawn, unless it has been or another is under way.
    void order_frame();

    Job<Outline> planning_;
    Job<Image> drawing_;
    std::shared_ptr<Reel> reel_;  ///< It is lent to one job at a time, and the window never looks into it.
    std::optional<Outline> outline_;
    ClipFormat format_ = ClipFormat::video;
    std::string problem_;

    bool is_paused_ = false;
    Milliseconds time_{};
    Milliseconds waited_{};  ///< For the job that is under way.
    Point room_;
    std::optional<Order> ordered_;
    Surface still_;
    std::uint64_t still_key_ = 0;
};

}  // namespace tetris::ui
