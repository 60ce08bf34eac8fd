#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tetris {
namespace {

/// Marks this thread as being inside a parallel loop.
class Busy {
public:
    Busy() { flag() = true; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() { flag() = false; }

    static bool& flag() {
        thread_local bool busy = false;
        return busy;
    }
};

}  // namespace

void parallel_for(unsigned most_threads, std::size_t count, const std::function<void(std::size_t)>& work) {
    static const unsigned cores = std::thread::hardware_concurrency();
    const std::size_t threads = std::min<std::size_t>(count, most_threads > 0 ? most_threads : cores);
    if (threads <= 1 || Busy::flag()) {
        for (std::size_t i = 0; i < count; ++i) work(i);
        return;
    }

    std::atomic<std::size_t> next = 0;
    const auto take_work = [&] {
        const Busy busy;
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, take_work));
    take_work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace tetris
