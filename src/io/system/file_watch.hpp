#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

namespace tetris {

/// Notices when a file is saved again.
class FileWatch {
public:
    explicit FileWatch(std::filesystem::path file) : file_(std::move(file)), seen_(look()) {}

    /// Since the last call.
    bool has_changed() {
        const Stamp now = look();
        return std::exchange(seen_, now) != now;
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] Stamp look() const {
        std::error_code ignored;
        // A pipe's time changes as it is read, and it cannot be read twice.
        if (std::filesystem::is_other(file_, ignored)) return {};
        return {std::filesystem::last_write_time(file_, ignored), std::filesystem::file_size(file_, ignored)};
    }

    std::filesystem::path file_;
    Stamp seen_;
};

}  // namespace tetris
