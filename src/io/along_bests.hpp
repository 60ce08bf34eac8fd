#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/system/folders.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// How a person did at painting a picture along.
struct AlongResult {
    int pieces = 0;
    std::chrono::milliseconds time{};
    int hints = 0;
    int undos = 0;

    /// Fewer pieces count first, and then less time.
    [[nodiscard]] bool beats(const AlongResult& other) const {
        return std::pair(pieces, time) < std::pair(other.pieces, other.time);
    }
    bool operator==(const AlongResult&) const = default;
};

/// The best result for each picture, by its `fingerprint_of`.
using AlongBests = std::map<std::string, AlongResult>;

/// Of its cells and colours alone, so that a file may be renamed or painted again.
std::string fingerprint_of(const Picture& picture);

/// Throws `Error`.
AlongBests parse_along_bests(std::string_view text);
std::string format_along_bests(const AlongBests& bests);

/// None if there is no file yet. Throws `Error`.
AlongBests load_along_bests(const UserFolder& folder);
/// Keeps the result if it is the picture's best, and returns whether it was. A damaged file is set aside first, with a
/// line in `problems`. Throws `Error`.
bool enter_along_result(const UserFolder& folder, const Picture& picture, const AlongResult& result,
                        std::vector<std::string>& problems);

}  // namespace tetris
