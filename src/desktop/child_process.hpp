#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "media/conversation.hpp"

namespace tetris {

/// Looks in the folders of PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

/// Another program, run with no shell and fed through its standard input. It does not outlive this object.
class ChildProcess {
public:
    /// Called now and then while the program keeps us waiting. It ends the wait by throwing.
    using Waiting = std::function<void()>;

    /// All that the program prints goes to `log`, but for its standard error if that has a file of its own. Throws
    /// `Error`. With no `log`, both streams are for `read`, and whatever the program starts is ended with it.
    ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const std::filesystem::path& log = {}, const std::filesystem::path& error_log = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Returns false if the program no longer reads.
    [[nodiscard]] bool write(std::span<const std::uint8_t> bytes, const Waiting& waiting) const;
    /// Waits up to `patience` for it to write something.
    Conversation::Heard read(std::chrono::milliseconds patience);
    /// Ends its input, waits for it to exit, and returns whether it succeeded.
    [[nodiscard]] bool finish(const Waiting& waiting);

private:
#ifdef _WIN32
    void* process_ = nullptr;
    void* input_ = nullptr;
    std::array<void*, 2> outputs_{};
    void* family_ = nullptr;
#else
    int process_ = -1;
    int input_ = -1;
    std::array<int, 2> outputs_{-1, -1};
    bool has_own_group_ = false;
#endif
};

struct ProgramOutput {
    bool succeeded = false;
    bool is_too_long = false;  ///< It was stopped for that, and nothing is kept.
    std::string printed;
    std::string complaint;  ///< Its standard error.
};

/// Runs a program to its end. Throws `Error` if it cannot be run, or takes longer than `patience`.
ProgramOutput output_of(const std::filesystem::path& program, std::vector<std::string> arguments,
                        std::chrono::milliseconds patience, std::size_t most_bytes,
                        std::span<const std::uint8_t> input = {});

}  // namespace tetris
