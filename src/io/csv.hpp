#pragma once

#include <string>
#include <string_view>

// A table for a spreadsheet.
namespace tetris {

/// Without it, Excel reads the file in the system's old encoding.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";
inline constexpr std::string_view csv_line_end = "\r\n";

/// A cell that stays text. One that could be taken for a formula gets an apostrophe first.
std::string csv_text(std::string_view text);

}  // namespace tetris
