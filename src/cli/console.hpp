#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace tetris::cli {

/// To standard output. Throws `Error` if that is closed or full.
void print(std::string_view text);
/// One line on standard error, after the program's name.
void note(std::string_view message);
void warn_of(std::string_view warning);
void warn_of(const std::vector<std::string>& warnings);

/// For work that has no percentage to show, but can be interrupted.
inline constexpr double no_progress = -1;

/// A percentage on standard error, if that is a terminal and the work takes long enough to wonder about.
class Progress {
public:
    explicit Progress(std::string label) : label_(std::move(label)) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// From any thread.
    void show(double done);

private:
    std::string label_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    int shown_ = -1;
};

/// Runs a long job with a `Progress`, giving it a function to report to. After Ctrl+C or a request to end, that
/// function throws, so that the job cleans up after itself. The program then ends by the signal, as it would have at
/// once.
void run_interruptibly(std::string label, const std::function<void(const std::function<void(double)>&)>& job);

}  // namespace tetris::cli
