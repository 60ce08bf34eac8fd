#pragma once

#include "bot/planner.hpp"
#include "core/jobs.hpp"
#include "game/adviser.hpp"
#include "game/setup.hpp"

namespace tetris::bot {

/// The bot as an adviser. It thinks in a job.
class Bot : public Adviser {
public:
    Bot(JobRunner& runner, const Skill& skill) : skill_(skill), thinking_(runner) {}

    void ask(const Position& position) override;
    void ask_in(const Game& game) override;
    std::optional<Suggestion> poll() override { return thinking_.take(); }

private:
    Skill skill_;
    Job<Suggestion> thinking_;
};

/// The bot at full strength. Where the drop interval is fixed, it plays a piece in that time.
Seat full_strength(const Rules& rules, JobRunner& runner = JobRunner::at_once());

/// The bot as the opponent of that level, from 1 up.
Seat opponent_of_level(int level, const Rules& rules, JobRunner& runner = JobRunner::at_once());

/// How long such an opponent takes for a piece, at its chosen pace.
Milliseconds time_per_piece(const Opponent& opponent);
/// Who plays this game: the bot or a person in the first seat, and the setup's opponent in the second.
std::array<Seat, 2> seats_for(const Setup& setup, bool bot_has_first_seat, JobRunner& runner = JobRunner::at_once());

}  // namespace tetris::bot
