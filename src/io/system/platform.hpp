#pragma once

#include <csignal>
#include <cstdio>
#include <filesystem>

// The few calls that standard C++ lacks. No other file names an operating system.

namespace tetris {

std::FILE* open_stream(const std::filesystem::path& file, const char* mode);
bool sync_to_disk(std::FILE* file);
bool lock_until_closed(std::FILE* file);
bool may_read_and_write(const std::filesystem::path& file);
bool is_terminal(std::FILE* stream);
/// Makes a write to a closed pipe or past a file size limit fail, in place of killing the program.
void turn_write_signals_into_errors();

/// Holds back Ctrl-C and the like until the end of the scope.
class DeferInterrupts {
public:
    DeferInterrupts();
    DeferInterrupts(const DeferInterrupts&) = delete;
    DeferInterrupts& operator=(const DeferInterrupts&) = delete;
    ~DeferInterrupts();

#ifndef _WIN32
private:
    sigset_t before_{};
#endif
};

}  // namespace tetris
