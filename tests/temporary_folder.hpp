#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace tetris::test {

inline std::filesystem::path source_file(const std::string& name) {
    return std::filesystem::path(TETRIS_SOURCE_DIR) / name;
}

class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directory(path_); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("tetris-test-" + std::to_string(std::random_device()()));
};

}  // namespace tetris::test
