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

/// The best results, by `along_key`. Those from before deals were told apart are under the bare `fingerprint_of`.
using AlongBests = std::map<std::string, AlongResult>;

/// Of its cells and colours alone, so that a file may be renamed or painted again.
std::string fingerprint_of(const Picture& picture);

/// Results can be compared only if they share the picture and the deal, and both had hints or neither.
std::string along_key(const Picture& picture, std::uint64_t deal, bool has_hints);

/// Throws `Error`.
AlongBests parse_along_bests(std::string_view text);
std::string format_along_bests(const AlongBests& bests);

/// None if there is no file yet. Throws `Error`.
AlongBests load_along_bests(const UserFolder& folder);
/// Keeps the result if it is the best of its kind, and returns whether it was. A damaged file is set aside first, with
/// a line in `problems`. Throws `Error`.
bool enter_along_result(const UserFolder& folder, const Picture& picture, std::uint64_t deal, const AlongResult& result,
                        std::vector<std::string>& problems);

}  // namespace tetris
