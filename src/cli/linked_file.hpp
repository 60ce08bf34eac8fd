#pragma once

#include <filesystem>
#include <string>

#include "tetris/core/error.hpp"

// Any command takes a link in place of a file, because the link's work is first put in a temporary one.

namespace tetris::cli {

/// It is met while the command line is read, but is no fault of that.
class BadLink : public Error {
public:
    using Error::Error;
};

/// `given`, unless that is a link. Then it is a file that lasts until the program ends. Throws `BadLink`.
std::filesystem::path file_or_linked_file(const std::filesystem::path& given);
bool is_linked_file(const std::filesystem::path& file);
/// Throws `BadLink` if the link cannot be read.
void check_link(const std::string& link);

}  // namespace tetris::cli
