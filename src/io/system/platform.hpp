#pragma once

#include <csignal>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <string>
#include <string_view>

// The few calls that standard C++ lacks.

namespace tetris {

std::FILE* open_stream(const std::filesystem::path& file, const char* mode);
bool sync_to_disk(std::FILE* file);
bool lock_until_closed(std::FILE* file);
bool may_read_and_write(const std::filesystem::path& file);
bool is_terminal(std::FILE* stream);
/// 0 if it is not a terminal.
int terminal_columns(std::FILE* stream);
std::tm local_time();
/// In UTF-8, and empty if it is not set.
std::string environment_variable(const char* name);
/// On Windows, joins the terminal that the program was started from and makes it speak UTF-8. Returns whether what
/// is written to standard error goes anywhere.
bool prepare_terminal();
/// Writes UTF-8 to a terminal, a pipe or a file, at once.
bool write_text(std::FILE* stream, std::string_view text);
/// Makes a write to a closed pipe or past a file size limit fail, in place of killing the program.
void turn_write_signals_into_errors();

/// Makes a closed terminal ask the program to end, as `kill` does, in place of ending it at once.
void treat_hang_up_as_request_to_quit();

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
