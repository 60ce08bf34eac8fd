#pragma once

#include <filesystem>
#include <list>
#include <system_error>

#include "io/system/working_file.hpp"

namespace tetris {

/// An atomic save of a file that is too large to hold in memory, or that another program writes. All of its functions
/// throw `Error`, naming the file.
class StagedFile {
public:
    explicit StagedFile(std::filesystem::path file, WorkingFile::Naming naming = WorkingFile::Naming::if_needed);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// What becomes the file.
    [[nodiscard]] const WorkingFile& draft() const { return working_files_.front(); }
    /// One more beside it, which lasts as long as this object.
    const WorkingFile& add_working_file();

    /// Throws if any write to the stream has failed.
    void flush(std::FILE* stream) const;
    void commit();

private:
    [[noreturn]] void fail(std::error_code error) const;
    [[noreturn]] void fail_with_errno() const;

    std::filesystem::path file_;
    std::filesystem::path target_;  ///< Past any symbolic link. Empty for a pipe or a device, which is never replaced.
    WorkingFile::Naming naming_;
    std::list<WorkingFile> working_files_;
};

}  // namespace tetris
