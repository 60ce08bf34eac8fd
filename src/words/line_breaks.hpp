#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris {

/// Whether two characters must share a line even with spaces between them: the second closes, or the first opens.
bool cling(char32_t before, char32_t after);
/// Whether a line may end between two characters that have no space between them.
bool may_break_between(char32_t before, char32_t after);

/// Lines that are each as long as `fits` allows. A word is split only if it is too long for a line of its own. If
/// there are more than `most_lines`, the last says that the text was cut.
std::vector<std::u32string> wrap_lines(std::u32string_view text, std::size_t most_lines,
                                       const std::function<bool(std::u32string_view)>& fits);

bool is_combining(char32_t c);

}  // namespace tetris
