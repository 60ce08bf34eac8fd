#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "io/result_file.hpp"
#include "io/system/folders.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// What the command line asks of the window.
struct Launch {
    Folders folders;
    Settings settings;
    std::optional<std::filesystem::path> settings_file;  ///< Empty if changes cannot be kept.
    Setup setup;
    std::optional<std::uint64_t> seed;  ///< Without it, each game gets a new one.
    std::optional<std::string> user_name;
    bool swap_up_and_space = false;
    bool quit_at_end = false;
    /// Hears of each run that ends, or that is going on when the window closes.
    std::function<void(const Result&)> on_result;
    /// Hears of what should outlast the window: each problem that it shows, and where a draft was left.
    std::function<void(const std::string&)> on_message;

    /// `base` with the settings applied and a seed chosen.
    [[nodiscard]] Setup new_game(const Setup& base) const;
    [[nodiscard]] std::string player_name() const;
};

}  // namespace tetris::ui
