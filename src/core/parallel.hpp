#pragma once

#include <cstddef>
#include <functional>

namespace tetris {

/// Calls `work(0)` to `work(count - 1)` on all cores, in any order, and passes on what one of them throws.
/// A call from inside such work runs on its own thread, since the cores are busy already.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// How many threads `parallel_for` uses from now on; 0 is one for each core.
void set_thread_count(unsigned count);

}  // namespace tetris
