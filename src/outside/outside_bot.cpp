#include "outside/outside_bot.hpp"

#include <algorithm>

#include "io/system/files.hpp"
#include "media/host.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::outside {
namespace {

/// A hundred times the longest list of moves that a real bot sends.
constexpr std::size_t most_unread_mebibytes = 1;
/// More than a screen shows.
constexpr std::size_t most_printed_kept = 4000;
constexpr Milliseconds wait_slice{5};

std::string last_line_of(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    return printable(text.substr(text.rfind('\n') + 1), 200);
}

}  // namespace

OutsideBot::OutsideBot(BotProgram program, const ProgramCall& call, std::string farewell,
                       std::optional<Waiting> waiting)
    : program_(std::move(program)),
      farewell_(std::move(farewell)),
      waiting_(std::move(waiting)),
      conversation_(host().start_program(call)) {}

OutsideBot::~OutsideBot() {
    try {
        hang_up();
    } catch (...) {
        conversation_.reset();
    }
}

/// It gets a moment to close its own files. In a window that is too short to be noticed.
void OutsideBot::hang_up() {
    if (!conversation_) return;
    conversation_->say(farewell_ + "\n");
    const Clock::time_point end = Clock::now() + Milliseconds(waiting_ ? 500 : 40);
    while (!has_ended_ && Clock::now() < end) {
        unread_.clear();
        listen(Milliseconds(1));
    }
}

void OutsideBot::say(const std::string& line) {
    try {
        if (conversation_) conversation_->say(line + "\n");
    } catch (const Error& error) {
        fail(BotReport::Fault::error, tr("{0} was stopped: {1}", program_.name, error.what()));
    }
}

void OutsideBot::listen(Milliseconds patience) {
    if (!conversation_ || unread_.size() > most_unread_mebibytes * mebibyte) return;
    const Conversation::Heard heard = conversation_->listen(patience);
    unread_ += heard.said;
    note_printed(heard.printed);
    has_ended_ = heard.has_ended;
}

void OutsideBot::note_printed(std::string_view text) {
    if (waiting_ && waiting_->on_print && !text.empty()) waiting_->on_print(text);
    std::string& latest = printed_.back();
    latest += text;
    latest.erase(0, latest.size() - std::min(latest.size(), most_printed_kept));
}

std::string OutsideBot::printed_for(int answer) const {
    const int index = answer - report_.answers + 1;
    return index >= 0 && index < std::ssize(printed_) ? printed_[index] : "";
}

std::optional<Suggestion> OutsideBot::poll() {
    while (conversation_) {
        if (waiting_) waiting_->meanwhile();
        try {
            if (std::optional<Suggestion> answer = look_for_answer()) return answer;
        } catch (const Error& error) {
            fail(BotReport::Fault::error, tr("{0} was stopped: {1}", program_.name, error.what()));
        }
        if (!waiting_ && conversation_) return std::nullopt;
    }
    return Suggestion{.edit = Edit{Edit::Kind::resign}};
}

std::optional<Suggestion> OutsideBot::look_for_answer() {
    go_on();
    listen(waiting_ && unread_.find('\n') == std::string::npos ? wait_slice : Milliseconds());
    std::optional<Suggestion> answer;
    std::size_t start = 0;
    for (std::size_t end = 0; !answer && conversation_ && (end = unread_.find('\n', start)) != std::string::npos;
         start = end + 1)
        answer = hear(std::string_view(unread_).substr(start, end - start));
    unread_.erase(0, start);
    if (answer || !conversation_) return answer;

    if (unread_.size() > most_unread_mebibytes * mebibyte)
        throw Error(tr("it sent a line of over {0} MiB", most_unread_mebibytes));
    if (has_ended_) {
        const std::string last = last_line_of(printed_.back());
        throw Error(last.empty() ? tr("it ended without an answer")
                                 : tr("it ended, and its last words were: {0}", last));
    }
    if (Clock::now() > deadline_) fail(BotReport::Fault::timeout, silence_text());
    return std::nullopt;
}

void OutsideBot::count_answer(Microseconds thinking) {
    deadline_ = Clock::time_point::max();
    printed_ = {std::move(printed_[1]), std::move(printed_[2]), ""};
    ++report_.answers;
    report_.thinking += thinking;
    report_.longest_thinking = std::max(report_.longest_thinking, thinking);
}

void OutsideBot::fail(BotReport::Fault fault, std::string message) {
    if (!conversation_) return;
    conversation_.reset();
    report_.fault = fault;
    report_.message = std::move(message);
}

}  // namespace tetris::outside
