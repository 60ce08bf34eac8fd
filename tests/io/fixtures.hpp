#pragma once

#include <string>

#include "io/system/files.hpp"
#include "temporary_folder.hpp"

namespace tetris::test {

inline std::string fixture(const std::string& name) {
    return read_file(source_file("tests/fixtures/" + name), mebibyte);
}

}  // namespace tetris::test
