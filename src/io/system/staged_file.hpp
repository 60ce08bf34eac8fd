#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "io/system/files.hpp"

namespace tetris {

/// An atomic save of a file that is too large to hold in memory, or that another program writes. The work is done in
/// a hidden folder beside the file, which goes with this object. All of its functions throw `Error`, naming the file.
class StagedFile {
public:
    explicit StagedFile(std::filesystem::path file);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// The absolute path of a working file.
    [[nodiscard]] std::filesystem::path scratch(std::string_view name) const { return folder_ / name; }
    /// The working file that becomes the file.
    [[nodiscard]] std::filesystem::path draft() const { return scratch("draft"); }

    [[nodiscard]] OpenFile create(const std::filesystem::path& working_file) const;
    /// Throws if any write to the stream has failed.
    void flush(std::FILE* stream) const;
    void commit() const;

private:
    [[noreturn]] void fail(std::error_code error) const;
    [[noreturn]] void fail_with_errno() const;

    std::filesystem::path file_;
    std::filesystem::path target_;  ///< Past any symbolic link. Empty for a pipe or a device, which is never replaced.
    std::filesystem::path folder_;
};

}  // namespace tetris
