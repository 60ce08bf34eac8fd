#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tetris {

/// Throws `Error`, with what to do instead, if the name is that of a drawing program's own format.
void refuse_editor_file(const std::filesystem::path& file);

/// Whether this is no text in any encoding. A JSON object with a few stray bytes in it is still text.
bool is_binary(std::string_view content);

/// All of our strings are UTF-8, whatever the system's own encoding of paths.
std::filesystem::path path_from(std::string_view text);
std::string text_of(const std::filesystem::path& path);

/// A path as people type or paste it: perhaps in quotes, or with ~ for their home folder.
std::filesystem::path typed_path(std::string_view text);
/// The first file that some copied text names, by a file:// address or a full path. Empty if it names none.
std::filesystem::path copied_file(std::string_view text);
/// Empty if the system names none.
std::filesystem::path home_folder();

/// Whether the name ends in the given lower-case extension, in any case.
bool has_extension(const std::filesystem::path& file, std::string_view extension);
bool is_image_name(const std::filesystem::path& file);

/// A file name such as "08-new-year" as "New year".
std::string title_from(const std::filesystem::path& file);

/// A title as a file name that every system allows.
std::filesystem::path stem_for(const std::string& title);

}  // namespace tetris
