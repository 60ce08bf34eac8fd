#pragma once

#include "outside/outside_bot.hpp"

namespace tetris::outside {

/// A block_controller.py of seigot/tetris, run by our adapter. It plays only a game that goes by steps.
class Controller : public OutsideBot {
public:
    /// The controller is told the game's `seed`.
    Controller(const BotProgram& bot, std::uint64_t seed, std::optional<Waiting> waiting);

    void ask(const Position& position) override;
    void ask_in(const Game& game) override;

private:
    std::optional<Suggestion> hear(std::string_view line) override;
    [[nodiscard]] std::string silence_text() const override;
    /// For the next answer.
    [[nodiscard]] std::chrono::seconds limit() const;

    std::uint64_t seed_;
    bool is_loaded_ = false;
};

}  // namespace tetris::outside
