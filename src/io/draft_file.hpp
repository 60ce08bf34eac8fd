#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tetris/art/picture.hpp"

namespace tetris {

/// A drawing that has not been saved. Unlike a script, it may be a picture that cannot exist.
struct Draft {
    std::string title;
    Picture picture;

    bool operator==(const Draft&) const = default;
};

/// Throws `Error`.
Draft parse_draft(std::string_view text);
std::string format_draft(const Draft& draft);

// A draft is found again by `source`: the file that was opened, or nothing for a new drawing.

/// Returns where it is kept. Throws `Error`.
std::filesystem::path save_draft(const std::filesystem::path& source, const Draft& draft);
/// One that cannot be read is set aside, and an `Error` says so.
std::optional<Draft> load_draft(const std::filesystem::path& source);
void remove_draft(const std::filesystem::path& source);

}  // namespace tetris
