#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// Paints on a thread of its own. Only the latest request counts: work on an earlier one is cancelled.
class BackgroundPainter {
public:
    struct Outcome {
        std::optional<Painting> painting;
        std::string problem;  ///< Why there is none.
    };

    BackgroundPainter() : thread_([this] { work(); }) {}
    BackgroundPainter(const BackgroundPainter&) = delete;
    BackgroundPainter& operator=(const BackgroundPainter&) = delete;
    ~BackgroundPainter();

    void request(Picture picture, PaintOptions options);
    /// The outcome of the latest request, once. Never waits for the painting.
    std::optional<Outcome> take_outcome();

    /// Likewise, but waits. There must be a request whose outcome has not been taken.
    Outcome wait_for_outcome();

private:
    struct Job {
        Picture picture;
        PaintOptions options;
    };

    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable done_;
    std::optional<Job> job_;
    std::optional<Outcome> outcome_;
    bool stopping_ = false;
    std::atomic<bool> stale_ = false;  ///< The job in hand is no longer wanted.
    std::thread thread_;               ///< Last, so that it starts after all that it uses.
};

}  // namespace tetris::paint
