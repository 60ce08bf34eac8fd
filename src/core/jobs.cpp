#include "core/jobs.hpp"

#include <future>
#include <vector>

namespace tetris {

struct JobRunner::Threads {
    std::function<void()> on_done;
    std::vector<std::future<void>> started;  ///< Destroying one of these waits for its thread.
};

JobRunner::JobRunner() = default;
JobRunner::JobRunner(std::function<void()> on_done, Courier courier)
    : threads_(new Threads{std::move(on_done)}), courier_(std::move(courier)) {}
JobRunner::~JobRunner() = default;

JobRunner& JobRunner::at_once() {
    static JobRunner runner;
    return runner;
}

void JobRunner::run(std::function<void()> task) {
    if (!threads_) {
        task();
        return;
    }
    std::erase_if(threads_->started, [](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads_->started.push_back(std::async(std::launch::async, [task = std::move(task), on_done = threads_->on_done] {
        task();
        on_done();
    }));
}

bool JobRunner::wait_for_all() { return threads_ && !std::exchange(threads_->started, {}).empty(); }

}  // namespace tetris
