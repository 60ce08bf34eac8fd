#include "desktop/child_process.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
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

/// Of standard output, in one `read`: a flood of lines to parse must not hold up the window.
constexpr std::size_t most_said_at_once = 1 << 16;

/// Or a program that another thread starts could inherit the pipes of this one, and hold them open.
std::mutex one_start_at_a_time;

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

    const std::scoped_lock lock(one_start_at_a_time);
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES};
    if (!CreatePipe(&start.hStdInput, &input_, &inherited, pipe_size)) cannot_run(program, GetLastError());
    SetHandleInformation(input_, HANDLE_FLAG_INHERIT, 0);
    const auto open_log = [&](const std::filesystem::path& file) {
        return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_ALWAYS, 0,
                           nullptr);
    };
    const auto open_pipe = [&](void*& our_end) {
        HANDLE its_end = nullptr;
        if (!CreatePipe(&our_end, &its_end, &inherited, pipe_size)) cannot_run(program, GetLastError());
        SetHandleInformation(our_end, HANDLE_FLAG_INHERIT, 0);
        return its_end;
    };
    if (log.empty()) {
        start.hStdOutput = open_pipe(outputs_[0]);
        start.hStdError = open_pipe(outputs_[1]);
        DWORD mode = PIPE_NOWAIT;
        SetNamedPipeHandleState(input_, &mode, nullptr, nullptr);
    } else {
        start.hStdOutput = open_log(log);
        start.hStdError = error_log.empty() ? start.hStdOutput : open_log(error_log);
    }
    PROCESS_INFORMATION made{};
    const bool started = CreateProcessW(program.c_str(), wide_line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                        nullptr, nullptr, &start, &made);
    const DWORD error = GetLastError();
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    if (start.hStdError != start.hStdOutput) CloseHandle(start.hStdError);
    CloseHandle(started ? made.hThread : input_);
    if (!started) {
        for (void* const output : outputs_) CloseHandle(output);
        cannot_run(program, error);
    }
    process_ = made.hProcess;
    if (!log.empty()) return;
    family_ = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(family_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(family_, process_);
}

ChildProcess::~ChildProcess() {
    TerminateProcess(process_, 1);
    WaitForSingleObject(process_, INFINITE);
    CloseHandle(process_);
    for (void* const handle : {input_, outputs_[0], outputs_[1], family_}) {
        if (handle != nullptr) CloseHandle(handle);
    }
}

Conversation::Heard ChildProcess::read(std::chrono::milliseconds patience) {
    const auto take = [](void* pipe, std::size_t most) {
        DWORD count = 0;
        PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr);
        std::string bytes(std::min<std::size_t>(count, most), '\0');
        if (count > 0) ReadFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
        return bytes;
    };
    // Such pipes cannot be waited for. A sleep may take 15 ms, so a quick answer is looked for without one.
    constexpr std::chrono::milliseconds busy_time{2};
    for (const auto start = std::chrono::steady_clock::now();;) {
        const bool has_exited = WaitForSingleObject(process_, 0) == WAIT_OBJECT_0;
        Conversation::Heard heard{take(outputs_[0], most_said_at_once), take(outputs_[1], pipe_size)};
        heard.has_ended = has_exited && heard.said.empty();
        const auto waited = std::chrono::steady_clock::now() - start;
        if (has_exited || !heard.said.empty() || !heard.printed.empty() || waited >= patience) return heard;
        Sleep(waited < busy_time ? 0 : 1);
    }
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes, const Waiting& waiting) const {
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
        if (!WriteFile(input_, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr)) return false;
        if (written == 0) waiting();
    }
    return true;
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

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    int error = 0;
    std::vector<int> its_ends;
    const auto open_pipe = [&](int stream) {
        std::array<int, 2> ends{-1, -1};
        if (pipe(ends.data()) != 0) error = errno;
        if (stream == STDIN_FILENO) std::swap(ends[0], ends[1]);
        const auto [our_end, its_end] = ends;
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(our_end, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
        fcntl(our_end, F_SETPIPE_SZ, pipe_size);
#endif
        posix_spawn_file_actions_adddup2(&streams, its_ends.emplace_back(its_end), stream);
        return our_end;
    };
    const auto open_log = [&](int stream, const std::filesystem::path& file) {
        posix_spawn_file_actions_addopen(&streams, stream, file.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    };

    posix_spawnattr_t manner;
    posix_spawnattr_init(&manner);
    const std::scoped_lock lock(one_start_at_a_time);
    input_ = open_pipe(STDIN_FILENO);
    has_own_group_ = log.empty();
    if (log.empty()) {
        outputs_ = {open_pipe(STDOUT_FILENO), open_pipe(STDERR_FILENO)};
        posix_spawnattr_setflags(&manner, POSIX_SPAWN_SETPGROUP);
    } else {
        open_log(STDOUT_FILENO, log);
        posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
        if (!error_log.empty()) open_log(STDERR_FILENO, error_log);
    }
    if (error == 0) error = posix_spawn(&process_, program.c_str(), &streams, &manner, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&manner);
    for (const int end : its_ends) close(end);
    if (error == 0) return;
    for (const int end : {input_, outputs_[0], outputs_[1]}) close(end);
    cannot_run(program, error);
}

ChildProcess::~ChildProcess() {
    if (process_ > 0) {
        if (has_own_group_) kill(-process_, SIGKILL);
        kill(process_, SIGKILL);
        while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
    }
    for (const int end : {input_, outputs_[0], outputs_[1]}) {
        if (end >= 0) close(end);
    }
}

Conversation::Heard ChildProcess::read(std::chrono::milliseconds patience) {
    std::array<pollfd, 2> streams{{{outputs_[0], POLLIN, 0}, {outputs_[1], POLLIN, 0}}};
    poll(streams.data(), streams.size(), static_cast<int>(patience.count()));
    // It is not reaped yet, so that its number cannot go to another before its group has been ended.
    siginfo_t exit{};
    waitid(P_PID, process_, &exit, WEXITED | WNOHANG | WNOWAIT);
    const auto take = [](int& stream, std::size_t most) {
        std::string bytes;
        std::array<char, 1 << 14> part{};
        while (stream >= 0 && bytes.size() < most) {
            const ssize_t count = ::read(stream, part.data(), part.size());
            if (count == 0) close(std::exchange(stream, -1));
            if (count <= 0) break;
            bytes.append(part.data(), count);
        }
        return bytes;
    };
    // In this order, so that what it printed before an answer is heard no later than the answer.
    Conversation::Heard heard{take(outputs_[0], most_said_at_once), take(outputs_[1], pipe_size)};
    heard.has_ended = exit.si_pid != 0 && heard.said.empty();
    return heard;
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
