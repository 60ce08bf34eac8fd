#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace tetris {

/// A user's text made safe for one line of a terminal or a label: control characters and bad bytes are replaced,
/// and what goes past `max_characters` is cut.
std::string printable(std::string_view text, std::size_t max_characters = 400);
/// The text as one argument of a shell command.
std::string shell_word(std::string_view text);

/// "1 piece", "2 pieces".
std::string pieces_text(std::int64_t count);
std::string cells_text(std::int64_t count);
std::string lines_text(std::int64_t count);
std::string top_outs_text(std::int64_t count);
/// 83.5 seconds as "1:23", or as "1:23.50".
std::string clock_text(std::chrono::milliseconds time, bool hundredths = false);

/// Reads a decimal number as typed. Throws `Error`, with `name` and the range.
std::int64_t parse_number(std::string_view text, std::string_view name, std::int64_t low, std::int64_t high);
/// Reads a time as typed: "83", "1:23" or "0:01:23". Throws `Error`, with `name`.
std::chrono::seconds parse_clock(std::string_view text, std::string_view name);
}  // namespace tetris
