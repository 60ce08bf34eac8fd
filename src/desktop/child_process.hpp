#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tetris {

/// Looks in the folders of PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

/// Another program, run with no shell and fed through its standard input. It does not outlive this object.
class ChildProcess {
public:
    /// Called now and then while the program keeps us waiting. It ends the wait by throwing.
    using Waiting = std::function<void()>;

    /// All that the program prints goes to `log`. Throws `Error`.
    ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const std::filesystem::path& log);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Returns false if the program no longer reads.
    [[nodiscard]] bool write(std::span<const std::uint8_t> bytes, const Waiting& waiting) const;
    /// Ends its input, waits for it to exit, and returns whether it succeeded.
    [[nodiscard]] bool finish(const Waiting& waiting);

private:
#ifdef _WIN32
    void* process_ = nullptr;
    void* input_ = nullptr;
#else
    int process_ = -1;
    int input_ = -1;
#endif
};

}  // namespace tetris
