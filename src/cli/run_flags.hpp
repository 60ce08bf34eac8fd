#pragma once

#include "cli/commands.hpp"

namespace tetris::cli {

/// The top-level flags as they were typed.
struct RunFlags {
    std::optional<std::filesystem::path> file;
    std::optional<std::string> mode;
    std::optional<std::filesystem::path> art_file;
    std::optional<int> level;
    std::optional<RuleSet> rules;
    std::optional<Mode> game;
    std::optional<int> goal;
    std::optional<int> first_level;
    bool speeds_up = false;
    std::optional<std::string> opponent;
    std::optional<int> wins_needed;
    std::optional<int> pace_percent;
    std::optional<std::int64_t> seed;
    RuleChanges changes;
    bool loop = false;
    std::optional<std::filesystem::path> bot;
    outside::BotOptions bot_options;
    RunOptions run;
};

/// What they ask for together: a game, art, or a file to open. Throws `UsageError` if they contradict each other.
Command command_for(RunFlags flags);

}  // namespace tetris::cli
