#pragma once

#include <string_view>

#include "io/json/values.hpp"

namespace tetris {

inline constexpr int max_list_length = 200'000;
inline constexpr int max_nesting = 16;

/// Parses a document whose top is an object. Comments and a byte order mark are allowed.
Json parse_json_object(std::string_view text, Warnings& warnings);

}  // namespace tetris
