#pragma once

#include <array>
#include <functional>
#include <memory>

#include "game/adviser.hpp"
#include "media/conversation.hpp"
#include "outside/bot_program.hpp"

namespace tetris::outside {

/// What a game with no window gives its bots. They then wait for each answer, where a window would look again later.
struct Waiting {
    std::function<void()> meanwhile;                 ///< Called now and then. It ends the game by throwing.
    std::function<void(std::string_view)> on_print;  ///< Hears all that the bot prints, if it is set.
};

/// An adviser that is another program, spoken to in lines of JSON. Whatever that does, the game goes on: at its first
/// fault it is ended, the report says why, and from then on it resigns.
class OutsideBot : public Adviser {
public:
    OutsideBot(const OutsideBot&) = delete;
    OutsideBot& operator=(const OutsideBot&) = delete;
    ~OutsideBot() override;

    std::optional<Suggestion> poll() final;
    [[nodiscard]] const BotReport* report() const final { return &report_; }

    /// Takes in what it has written, so that it never waits for us. For when it is not being polled.
    void listen(Milliseconds patience = {});
    /// The end of what it printed on the way to an answer, counted from 1. Only the last two and the next are kept.
    [[nodiscard]] std::string printed_for(int answer) const;

protected:
    using Clock = std::chrono::steady_clock;

    /// `farewell` is the line that asks it to quit. Throws `Error` if it cannot be started.
    OutsideBot(BotProgram program, const ProgramCall& call, std::string farewell, std::optional<Waiting> waiting);

    /// Returns the suggestion, if the line completes one. An `Error` from here is the bot's fault.
    virtual std::optional<Suggestion> hear(std::string_view line) = 0;
    /// Does whatever has become due.
    virtual void go_on() {}
    /// Why it has been stopped, when the time given to `expect_answer` has passed.
    [[nodiscard]] virtual std::string silence_text() const = 0;

    void say(const std::string& line);
    void expect_answer(Clock::duration within) { deadline_ = Clock::now() + within; }
    void count_answer(Microseconds thinking);
    void note_printed(std::string_view text);
    void fail(BotReport::Fault fault, std::string message);
    [[nodiscard]] const BotProgram& program() const { return program_; }

private:
    std::optional<Suggestion> look_for_answer();
    void hang_up();

    BotProgram program_;
    std::string farewell_;
    std::optional<Waiting> waiting_;
    std::unique_ptr<Conversation> conversation_;  ///< Null after a fault.
    std::string unread_;
    std::array<std::string, 3> printed_;  ///< The one for the next answer comes last.
    bool has_ended_ = false;
    Clock::time_point deadline_ = Clock::time_point::max();
    BotReport report_;
};

}  // namespace tetris::outside
