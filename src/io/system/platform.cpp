#include "io/system/platform.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace tetris {
namespace {

bool write_bytes(std::FILE* stream, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

}  // namespace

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
int terminal_columns(std::FILE* stream) {
    CONSOLE_SCREEN_BUFFER_INFO console{};
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    return GetConsoleScreenBufferInfo(handle, &console) ? console.srWindow.Right - console.srWindow.Left + 1 : 0;
}
std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_s(&parts, &now);
    return parts;
}

std::string environment_variable(const char* name) {
    const std::filesystem::path wide_name(name);
    std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    const std::u8string text = std::filesystem::path(value).u8string();
    return {text.begin(), text.end()};
}

bool prepare_terminal() {
    bool is_heard = true;
    for (std::FILE* const stream : {stdout, stderr}) {
        // A program with a window starts with no streams, unless they were redirected.
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
            AttachConsole(ATTACH_PARENT_PROCESS);
            const bool has_console = GetConsoleOutputCP() != 0;
            // Not a phrase: devices.
            std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
            is_heard = has_console || stream == stdout;
        }
        // So that what is piped is the same as on other systems.
        _setmode(_fileno(stream), _O_BINARY);
        const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
        if (DWORD mode = 0; GetConsoleMode(handle, &mode))
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    static const UINT code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(code_page_before); });
    return is_heard;
}

bool write_text(std::FILE* stream, std::string_view text) {
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD ignored = 0;
    if (!GetConsoleMode(handle, &ignored)) return write_bytes(stream, text);
    // The C library would hand a console the bytes of one character one by one.
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    return WriteConsoleW(handle, wide.data(), static_cast<DWORD>(length), &ignored, nullptr) != 0;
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
int terminal_columns(std::FILE* stream) {
    winsize size{};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    static_cast<void>(localtime_r(&now, &parts));
    return parts;
}

std::string environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool prepare_terminal() { return true; }
bool write_text(std::FILE* stream, std::string_view text) { return write_bytes(stream, text); }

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
