#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace tetris {

/// A file for work under way, which goes with this object. Where the system allows, it has no name in its folder, so
/// that even a killed program leaves nothing. Elsewhere it has a hidden name, and is removed by the next one to be
/// made in that folder.
class WorkingFile {
public:
    enum class Naming : std::uint8_t { if_needed, always };

    /// Sets `error` if it cannot be made, and is then of no use.
    WorkingFile(const std::filesystem::path& folder, std::error_code& error, Naming naming = Naming::if_needed);
    WorkingFile(const WorkingFile&) = delete;
    WorkingFile& operator=(const WorkingFile&) = delete;
    ~WorkingFile();

    [[nodiscard]] std::FILE* stream() const { return stream_; }
    /// Another program can open it by this.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Takes the place of a file in the same folder, whole or not at all, with its permissions. That ends the work.
    [[nodiscard]] std::error_code replace(const std::filesystem::path& target);

private:
    std::FILE* stream_ = nullptr;
    std::filesystem::path path_;
    bool has_name_ = false;
};

}  // namespace tetris
