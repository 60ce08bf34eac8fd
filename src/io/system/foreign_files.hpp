#pragma once

#include <filesystem>
#include <string_view>

// Files that people give us in good faith, but that only another program can read.
namespace tetris {

/// Throws `Error`, with what to do instead, if the name is that of a drawing program's own format.
void refuse_editor_file(const std::filesystem::path& file);

/// Whether this is no text in any encoding. A JSON object with a few stray bytes in it is still text.
bool is_binary(std::string_view content);

}  // namespace tetris
