#pragma once

#include <cstddef>
#include <functional>

namespace tetris {

/// Calls `work(0)` to `work(count - 1)` in any order, and passes on what one of them throws. `most_threads` of 0 is
/// one for each core. A call from inside such work runs on its own thread, since the cores are busy already.
void parallel_for(unsigned most_threads, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace tetris
