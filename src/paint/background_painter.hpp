#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "paint/panel_cache.hpp"
#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// Paints on a thread of its own. Only the latest request counts: work on an earlier one is cancelled.
class BackgroundPainter {
public:
    struct Outcome {
        std::optional<Painting> painting;
        std::string problem;  ///< Why there is none.
    };

    /// The panels of `opened`, if it is a mural, are used again wherever a request has their cells.
    explicit BackgroundPainter(Artwork opened = {}) : unseeded_(std::move(opened)), thread_([this] { work(); }) {}
    BackgroundPainter(const BackgroundPainter&) = delete;
    BackgroundPainter& operator=(const BackgroundPainter&) = delete;
    ~BackgroundPainter();

    void request(Picture picture, PaintOptions options);
    /// Paints any picture unchanged. Only the panels that it has not met before take time.
    void request_mural(Picture picture);
    void cancel();
    /// A guess from 0 to 1 at how much of the latest request is done.
    [[nodiscard]] double progress() const { return progress_; }
    /// The outcome of the latest request, once. Never waits for the painting.
    std::optional<Outcome> take_outcome();

    /// Likewise, but waits. There must be a request whose outcome has not been taken.
    Outcome wait_for_outcome();

private:
    struct Job {
        Picture picture;
        PaintOptions options;
        bool is_mural = false;
    };

    void start(Job job);
    void work();
    Painting paint_job(Job job);

    // Only the painting thread uses these.
    Artwork unseeded_;
    PanelCache cache_;
    bool keeps_free_colors_ = false;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable done_;
    std::optional<Job> job_;
    std::optional<Outcome> outcome_;
    bool stopping_ = false;
    std::atomic<bool> stale_ = false;  ///< The job in hand is no longer wanted.
    std::atomic<double> progress_ = 0;
    std::thread thread_;  ///< Last, so that it starts after all that it uses.
};

}  // namespace tetris::paint
