#include "io/system/working_file.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <random>
#include <string>
#include <utility>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <fmt/format.h>

#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"

namespace tetris {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hidden_prefix = ".saving-";

fs::path hidden_name() { return fmt::format("{}{:08x}", hidden_prefix, std::random_device()()); }

bool is_hidden_name(std::string_view name) {
    return name.starts_with(hidden_prefix) && name.size() == hidden_prefix.size() + 8 &&
           name.find_first_not_of("0123456789abcdef", hidden_prefix.size()) == std::string_view::npos;
}

#ifdef _WIN32

// Windows needs no locks here: it refuses to remove a file that is open. N keeps it from child processes.
std::FILE* open_named(const fs::path& file) { return open_stream(file, "w+bN"); }
void remove_unless_in_use(const fs::path& file) { static_cast<void>(_wremove(file.c_str())); }

#else

/// The lock says that the file is in use. The system frees it however the program ends.
std::FILE* open_in_use(const fs::path& path, int flags) {
    constexpr mode_t as_umask_allows = 0666;
    const int descriptor = open(path.c_str(), flags | O_RDWR | O_CLOEXEC, as_umask_allows);
    if (descriptor < 0) return nullptr;
    flock(descriptor, LOCK_EX);
    return fdopen(descriptor, "w+b");
}

std::FILE* open_named(const fs::path& file) { return open_in_use(file, O_CREAT | O_EXCL); }

void remove_unless_in_use(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) unlink(file.c_str());
    close(descriptor);
}

#endif

bool is_older_than(const fs::path& file, std::chrono::seconds age) {
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(file, error);
    return !error && written + age < fs::file_time_type::clock::now();
}

/// Earlier versions made a clip in a folder, and did not lock it.
void remove_if_old_clip_folder(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (name != "draft" && name != "sound" && name != "log") return;
        if (!fs::is_regular_file(*entry, error) || !is_older_than(*entry, std::chrono::minutes(10))) return;
    }
    if (is_older_than(folder, std::chrono::minutes(10))) fs::remove_all(folder, error);
}

void remove_abandoned(const fs::path& folder) {
    // Covers the moments between making a file and locking it, and between closing it and renaming it.
    constexpr std::chrono::seconds grace(5);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (!is_hidden_name(text_of(entry->path().filename()))) continue;
        const fs::file_status status = entry->symlink_status(error);
        if (fs::is_directory(status)) remove_if_old_clip_folder(*entry);
        if (fs::is_regular_file(status) && is_older_than(*entry, grace)) remove_unless_in_use(*entry);
    }
}

}  // namespace

WorkingFile::WorkingFile(const fs::path& folder, std::error_code& error, [[maybe_unused]] Naming naming) {
    remove_abandoned(folder);
#ifdef O_TMPFILE
    const fs::path open_files = fs::canonical("/proc/self/fd", error);
    if (!error && naming == Naming::if_needed) stream_ = open_in_use(folder, O_TMPFILE);
    if (stream_ != nullptr) {
        path_ = open_files / std::to_string(fileno(stream_));
        return;
    }
#endif
    path_ = folder / hidden_name();
    stream_ = open_named(path_);
    has_name_ = stream_ != nullptr;
    error.assign(has_name_ ? 0 : errno, std::generic_category());
}

WorkingFile::~WorkingFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (has_name_) fs::remove(path_, ignored);
}

std::error_code WorkingFile::replace(const fs::path& target) {
    if (std::fflush(stream_) != 0 || !sync_to_disk(stream_)) return {errno, std::generic_category()};
    std::error_code error;
    const DeferInterrupts leave_nothing_behind;
#ifdef O_TMPFILE
    if (!has_name_) {
        // Only a rename replaces a file in one step, and it needs a name to start from.
        const fs::path name = target.parent_path() / hidden_name();
        if (linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
            return {errno, std::generic_category()};
        }
        path_ = name;
        has_name_ = true;
    }
#endif
    if (fs::exists(target, error)) fs::permissions(path_, fs::status(target, error).permissions(), error);
    // Windows renames no file that is open. Having just been written, it does not look abandoned meanwhile.
    fs::last_write_time(path_, fs::file_time_type::clock::now(), error);
    static_cast<void>(std::fclose(std::exchange(stream_, nullptr)));
    fs::rename(path_, target, error);
    has_name_ = static_cast<bool>(error);
    return error;
}

}  // namespace tetris
