#include "desktop/child_process.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/platform.hpp"
#include "io/system/working_file.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace tetris {
namespace {

constexpr int wait_slice_ms = 20;
/// Much more than usual, so that the two programs seldom wait for each other.
[[maybe_unused]] constexpr int pipe_size = 1 << 20;

[[noreturn]] void cannot_run(const std::filesystem::path& program, int error) {
    throw Error(tr("{0}: cannot run it: {1}", text_of(program), reason_for({error, std::system_category()})));
}

}  // namespace

#ifdef _WIN32

namespace {

/// Windows passes one line, which the program splits by these rules.
std::string quoted_argument(const std::string& argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        if (c == '"') quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

std::optional<std::filesystem::path> find_program(std::string_view name) {
    const std::filesystem::path folders = path_from(environment_variable("PATH"));
    if (folders.empty()) return std::nullopt;
    std::array<wchar_t, MAX_PATH> found{};
    const DWORD length =
        SearchPathW(folders.c_str(), path_from(name).c_str(), L".exe", MAX_PATH, found.data(), nullptr);
    if (length == 0 || length >= MAX_PATH) return std::nullopt;
    return found.data();
}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                           const std::filesystem::path& log, const std::filesystem::path& error_log) {
    std::string line = quoted_argument(text_of(program));
    for (const std::string& argument : arguments) line += ' ' + quoted_argument(argument);
    std::wstring wide_line = path_from(line).native();

    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES};
    if (!CreatePipe(&start.hStdInput, &input_, &inherited, pipe_size)) cannot_run(program, GetLastError());
    SetHandleInformation(input_, HANDLE_FLAG_INHERIT, 0);
    const auto open_log = [&](const std::filesystem::path& file) {
        return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_ALWAYS, 0,
                           nullptr);
    };
    start.hStdOutput = open_log(log);
    start.hStdError = error_log.empty() ? start.hStdOutput : open_log(error_log);
    PROCESS_INFORMATION made{};
    const bool started = CreateProcessW(program.c_str(), wide_line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                        nullptr, nullptr, &start, &made);
    const DWORD error = GetLastError();
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    if (!error_log.empty()) CloseHandle(start.hStdError);
    CloseHandle(started ? made.hThread : input_);
    if (!started) cannot_run(program, error);
    process_ = made.hProcess;
}

ChildProcess::~ChildProcess() {
    TerminateProcess(process_, 1);
    WaitForSingleObject(process_, INFINITE);
    CloseHandle(process_);
    if (input_ != nullptr) CloseHandle(input_);
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes, const Waiting& /*waiting*/) const {
    DWORD written = 0;
    return WriteFile(input_, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
}

bool ChildProcess::finish(const Waiting& waiting) {
    CloseHandle(std::exchange(input_, nullptr));
    while (WaitForSingleObject(process_, wait_slice_ms) == WAIT_TIMEOUT) waiting();
    DWORD status = 1;
    return GetExitCodeProcess(process_, &status) != 0 && status == 0;
}

#else

std::optional<std::filesystem::path> find_program(std::string_view name) {
    std::istringstream folders(environment_variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::filesystem::path program = std::filesystem::path(folder) / name;
        std::error_code ignored;
        if (std::filesystem::is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0) return program;
    }
    return std::nullopt;
}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                           const std::filesystem::path& log, const std::filesystem::path& error_log) {
    turn_write_signals_into_errors();
    // Whoever started us may have had it ignored, and the system would then throw the child's status away.
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    arguments.insert(arguments.begin(), program.native());
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) cannot_run(program, errno);
    const auto [read_end, write_end] = ends;
    fcntl(write_end, F_SETFD, FD_CLOEXEC);
    fcntl(write_end, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    fcntl(write_end, F_SETPIPE_SZ, pipe_size);
#endif

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, read_end, STDIN_FILENO);
    const auto open_log = [&](int stream, const std::filesystem::path& file) {
        posix_spawn_file_actions_addopen(&streams, stream, file.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    };
    open_log(STDOUT_FILENO, log);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    if (!error_log.empty()) open_log(STDERR_FILENO, error_log);
    const int error = posix_spawn(&process_, program.c_str(), &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(read_end);
    if (error != 0) {
        close(write_end);
        cannot_run(program, error);
    }
    input_ = write_end;
}

ChildProcess::~ChildProcess() {
    if (process_ > 0) {
        kill(process_, SIGKILL);
        while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
    }
    if (input_ >= 0) close(input_);
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes, const Waiting& waiting) const {
    while (!bytes.empty()) {
        pollfd room{input_, POLLOUT, 0};
        if (poll(&room, 1, wait_slice_ms) <= 0) waiting();
        const ssize_t written = ::write(input_, bytes.data(), bytes.size());
        if (written < 0 && errno != EAGAIN && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(written);
    }
    return true;
}

bool ChildProcess::finish(const Waiting& waiting) {
    close(std::exchange(input_, -1));
    int status = 0;
    pid_t ended = waitpid(process_, &status, WNOHANG);
    for (; ended == 0; ended = waitpid(process_, &status, WNOHANG)) {
        waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(wait_slice_ms));
    }
    return std::exchange(process_, -1) == ended && status == 0;
}

#endif

ProgramOutput output_of(const std::filesystem::path& program, std::vector<std::string> arguments,
                        std::chrono::milliseconds patience, std::size_t most_bytes,
                        std::span<const std::uint8_t> input) {
    std::error_code error;
    const auto check = [&] {
        if (error) cannot_run(program, error.value());
    };
    const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
    check();
    const WorkingFile log(folder, error);
    check();
    const WorkingFile error_log(folder, error);
    check();

    struct TooLong {};
    const auto check_length = [&] {
        for (const WorkingFile* file : {&log, &error_log}) {
            if (std::filesystem::file_size(file->path(), error) > most_bytes && !error) throw TooLong();
        }
    };
    const auto waiting = [&, deadline = std::chrono::steady_clock::now() + patience] {
        check_length();
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(tr("{0} did not answer in time", text_of(program.filename())));
    };
    bool succeeded = false;
    try {
        ChildProcess child(program, std::move(arguments), log.path(), error_log.path());
        succeeded = child.write(input, waiting) && child.finish(waiting);
        check_length();
    } catch (const TooLong&) {
        return {.is_too_long = true};
    }
    ProgramOutput output{succeeded, false, read_file(log.path(), most_bytes), read_file(error_log.path(), most_bytes)};
    // On a full disk the answer may have been cut short, and then there is no room for this either.
    if (std::fseek(log.stream(), 0, SEEK_END) != 0 || std::fputc(' ', log.stream()) == EOF ||
        std::fflush(log.stream()) != 0) {
        cannot_run(program, errno);
    }
    return output;
}

}  // namespace tetris
