#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace tetris::ui {

/// Work on another thread, of which only the latest counts. The window's thread never waits for it, except to close.
template <class Result>
class BackgroundJob {
public:
    /// Long work should look at the flag now and then, and give up when it is set.
    using Work = std::function<Result(const std::atomic<bool>& unwanted)>;
    /// How often a screen should ask for the result.
    static constexpr std::chrono::milliseconds poll_interval{10};

    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { unwanted_ = true; }

    void start(Work work) {
        cancel();
        next_ = std::move(work);
        take();
    }
    void cancel() {
        unwanted_ = true;
        next_ = nullptr;
    }

    /// The result of the latest work, once. Throws what that threw.
    std::optional<Result> take() {
        if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
        std::future<Result> done = std::move(running_);
        if (done.valid() && !unwanted_) return done.get();
        if (next_) {
            unwanted_ = false;
            running_ = std::async(std::launch::async, std::exchange(next_, nullptr), std::cref(unwanted_));
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_busy() const { return running_.valid(); }

private:
    Work next_;
    std::atomic<bool> unwanted_ = false;
    std::future<Result> running_;  ///< Last, because destroying it waits for the work, which reads the flag.
};

}  // namespace tetris::ui
