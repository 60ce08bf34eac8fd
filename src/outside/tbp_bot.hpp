#pragma once

#include "io/bot_messages.hpp"
#include "outside/outside_bot.hpp"

namespace tetris::outside {

/// A program that speaks the Tetris Bot Protocol. It names a place for each piece, and we find the keys.
class TbpBot : public OutsideBot {
public:
    TbpBot(const BotProgram& bot, std::optional<Waiting> waiting);

    void ask(const Position& position) override;
    void rest() override;

private:
    /// How the game stands as far as the bot has been told.
    struct Belief {
        Stack stack;
        std::optional<Tetromino> held;
        std::vector<Tetromino> queue;
    };

    std::optional<Suggestion> hear(std::string_view line) override;
    void go_on() override;
    [[nodiscard]] std::string silence_text() const override;

    void tell_position();
    std::optional<Suggestion> choose_among(const std::vector<TbpMove>& moves);
    void tell_move(const TbpMove& move, bool holds);

    bool has_rules_ = false;
    bool is_ready_ = false;
    std::optional<Position> position_;  ///< Empty unless a question is open.
    std::optional<Belief> belief_;      ///< Empty while it is stopped.
    bool is_told_ = false;              ///< Of this position.
    Clock::time_point told_at_;
    bool is_asked_ = false;
    int empty_answers_ = 0;  ///< For this position.
    Milliseconds time_to_think_{};
    int remarks_ = 0;  ///< Lines that were no messages, since its last answer.
};

}  // namespace tetris::outside
