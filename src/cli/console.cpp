#include "cli/console.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <exception>
#include <map>
#include <system_error>

#include <fmt/format.h>

#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

std::atomic<int> caught_signal = 0;

/// If standard error is gone, there is nobody left to tell.
void print_error(const std::string& text) { write_text(stderr, text); }

}  // namespace

void print(std::string_view text) {
    if (!write_text(stdout, text)) {
        throw Error(tr("cannot write to standard output: {0}", reason_for({errno, std::generic_category()})));
    }
}

void note(std::string_view message) { print_error(fmt::format("tetris: {}\n", printable(message, 4000))); }

void warn_of(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) warn_of(warning);
}

void Progress::show(double done) {
    const std::scoped_lock lock(mutex_);
    const int percent = std::min(99, static_cast<int>(done * 100));
    if (percent <= shown_ || std::chrono::steady_clock::now() - start_ < std::chrono::milliseconds(400) ||
        !is_terminal(stderr)) {
        return;
    }
    shown_ = percent;
    print_error(fmt::format("\r{} {}%", label_, percent));
}

Progress::~Progress() {
    if (shown_ >= 0) static_cast<void>(std::fputs("\r\x1b[K", stderr));
}

void run_interruptibly(std::string label, const std::function<void(const std::function<void(double)>&)>& job) {
    treat_hang_up_as_request_to_quit();
    std::map<int, void (*)(int)> handlers_before;
    for (const int signal : {SIGINT, SIGTERM}) {
        handlers_before[signal] = std::signal(signal, [](int caught) { caught_signal = caught; });
        // A shell ignores Ctrl+C for the jobs in its background.
        if (handlers_before[signal] == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
    std::exception_ptr failure;
    try {
        Progress progress(std::move(label));
        job([&progress](double done) {
            if (caught_signal != 0) throw Error(tr("interrupted"));
            progress.show(done);
        });
    } catch (...) {
        failure = std::current_exception();
    }
    for (const auto& [signal, handler] : handlers_before) static_cast<void>(std::signal(signal, handler));
    if (caught_signal != 0) static_cast<void>(std::raise(caught_signal));
    if (failure) std::rethrow_exception(failure);
}

void warn_of(std::string_view warning) { note(tr("warning: {0}", warning)); }

}  // namespace tetris::cli
