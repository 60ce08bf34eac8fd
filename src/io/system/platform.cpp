#include "io/system/platform.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace tetris {

#ifdef _WIN32

std::FILE* open_stream(const std::filesystem::path& file, const char* mode) {
    return _wfopen(file.c_str(), std::filesystem::path(mode).c_str());
}
bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
bool lock_until_closed(std::FILE* file) {
    OVERLAPPED from_start{};
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start) != 0;
}
bool may_read_and_write(const std::filesystem::path& file) {
    constexpr int read_and_write = 6;
    return _waccess(file.c_str(), read_and_write) == 0;
}
bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_s(&parts, &now);
    return parts;
}
void turn_write_signals_into_errors() {}
void treat_hang_up_as_request_to_quit() {}
DeferInterrupts::DeferInterrupts() = default;
DeferInterrupts::~DeferInterrupts() = default;

#else

std::FILE* open_stream(const std::filesystem::path& file, const char* mode) { return std::fopen(file.c_str(), mode); }
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
bool lock_until_closed(std::FILE* file) { return flock(fileno(file), LOCK_EX) == 0; }
bool may_read_and_write(const std::filesystem::path& file) { return access(file.c_str(), R_OK | W_OK) == 0; }
bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return parts;
}

void turn_write_signals_into_errors() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

void treat_hang_up_as_request_to_quit() {
    const auto before = std::signal(SIGHUP, [](int /*signal*/) { static_cast<void>(std::raise(SIGTERM)); });
    // Under nohup the program is meant to go on.
    if (before == SIG_IGN) static_cast<void>(std::signal(SIGHUP, SIG_IGN));
}

DeferInterrupts::DeferInterrupts() {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&interrupts, signal);
    pthread_sigmask(SIG_BLOCK, &interrupts, &before_);
}

DeferInterrupts::~DeferInterrupts() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

#endif

}  // namespace tetris
