#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"

namespace tetris {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The whole file. Throws `Error`, naming it, if it cannot be read or is longer than `limit`.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Replaces the file whole or not at all, whatever happens meanwhile. Throws `Error`, naming it.
void save_file(const std::filesystem::path& file, std::string_view content);

/// Throws the `Error` that saving would, where that can be told before any long work is done.
void check_can_save(const std::filesystem::path& file);
/// The same for saving files in a folder, which may have yet to be made.
void check_can_fill(const std::filesystem::path& folder);

/// `file`, or if that exists the first free one of "name-2.ext", "name-3.ext" and so on.
std::filesystem::path unused_name(const std::filesystem::path& file);

/// Renames a file to "name-tag.ext", so that it is not written over, and returns that. Throws `Error`.
std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view tag);

/// Saves `content` as "name-original.ext", before the file is rewritten, and returns that. Throws `Error`.
std::filesystem::path keep_original(const std::filesystem::path& file, std::string_view content);

/// Returns `read()`, and puts the file's name before any `Error` that it throws.
template <class Reader>
auto naming_file(const std::filesystem::path& file, const Reader& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(text_of(file) + ": " + error.what());
    }
}

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Keeps other processes that ask for the same lock waiting. The system frees it if this one is killed.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& lock_file);

private:
    OpenFile file_;
};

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
