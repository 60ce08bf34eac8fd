#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace tetris {
namespace {

/// Whether this thread is inside a parallel loop.
bool& is_busy() {
    thread_local bool busy = false;
    return busy;
}

/// Waking a thread takes longer than some layers of a search, so a thread that waits keeps looking for a moment.
template <class Condition>
void linger_until(const Condition& is_met) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (!is_met() && std::chrono::steady_clock::now() < end) std::this_thread::yield();
}

struct Loop {
    const std::function<void(std::size_t)>& work;
    std::size_t count;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> helpers = 0;  ///< At work on it now.
    std::atomic<bool> has_failed = false;
    std::exception_ptr failure;

    void take_work() {
        is_busy() = true;
        try {
            for (std::size_t i = next++; i < count && !has_failed; i = next++) work(i);
        } catch (...) {
            if (!has_failed.exchange(true)) failure = std::current_exception();
        }
        is_busy() = false;
    }
};

/// Threads that live as long as the program, and help with whatever loop asks.
class Helpers {
public:
    Helpers() = default;
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() {
        {
            const std::scoped_lock lock(mutex_);
            is_closing_ = true;
        }
        asked_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    /// The caller works too, so a loop never waits for a helper that has not begun.
    void run(Loop& loop, std::size_t helpers) {
        std::unique_lock lock(mutex_);
        while (threads_.size() < helpers) threads_.emplace_back([this] { help(); });
        places_.insert(places_.end(), helpers, &loop);
        lock.unlock();
        ++loops_begun_;
        asked_.notify_all();
        loop.take_work();

        const auto is_done = [&] { return loop.helpers == 0; };
        linger_until(is_done);
        lock.lock();
        std::erase(places_, &loop);
        left_.wait(lock, is_done);
    }

private:
    void help() {
        for (std::unique_lock lock(mutex_);; lock.lock()) {
            asked_.wait(lock, [this] { return is_closing_ || !places_.empty(); });
            if (is_closing_) return;
            Loop& loop = *places_.back();
            places_.pop_back();
            ++loop.helpers;
            lock.unlock();
            const std::size_t begun = loops_begun_;
            loop.take_work();
            lock.lock();
            --loop.helpers;
            lock.unlock();
            left_.notify_all();
            linger_until([&] { return loops_begun_ != begun; });
        }
    }

    std::mutex mutex_;
    std::condition_variable asked_;
    std::condition_variable left_;
    std::vector<Loop*> places_;  ///< A loop stands here once for each helper that it could use.
    std::atomic<std::size_t> loops_begun_ = 0;
    bool is_closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace

void parallel_for(unsigned most_threads, std::size_t count, const std::function<void(std::size_t)>& work) {
    static const unsigned cores = std::thread::hardware_concurrency();
    const std::size_t threads = std::min<std::size_t>(count, most_threads > 0 ? most_threads : cores);
    if (threads <= 1 || is_busy()) {
        for (std::size_t i = 0; i < count; ++i) work(i);
        return;
    }
    static Helpers helpers;
    Loop loop{work, count};
    helpers.run(loop, threads - 1);
    if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace tetris
