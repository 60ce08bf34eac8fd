#pragma once

#include <vector>

#include "core/random.hpp"

namespace tetris {

/// Every order of `count` different pieces out of `among`.
struct PatternPart {
    std::vector<Tetromino> among;
    std::size_t count = 1;
};

/// Stands for many queues: one order of each part, and then of the next.
using Pattern = std::vector<PatternPart>;

inline std::size_t pieces_in(const Pattern& pattern) {
    std::size_t count = 0;
    for (const PatternPart& part : pattern) count += part.count;
    return count;
}

/// Any of them, each as likely as the others.
inline std::vector<Tetromino> draw_queue(const Pattern& pattern, Random& random) {
    std::vector<Tetromino> queue;
    for (auto [among, count] : pattern) {
        random.shuffle(among);
        among.resize(count);
        queue.insert(queue.end(), among.begin(), among.end());
    }
    return queue;
}

}  // namespace tetris
