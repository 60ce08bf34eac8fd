#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "tetris/art/picture.hpp"

namespace tetris {

inline constexpr std::string_view draft_extension = ".draft";

/// A drawing that has not been saved. Unlike a script, it may be a picture that cannot exist.
struct Draft {
    std::string title;
    Picture picture;

    bool operator==(const Draft&) const = default;
};

/// Throws `Error`.
Draft parse_draft(std::string_view text);
std::string format_draft(const Draft& draft);
/// Throws `Error`, naming the file.
Draft load_draft(const std::filesystem::path& file);

}  // namespace tetris
