#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tetris/game/rules.hpp"

namespace tetris::ui {

/// What the window has to tell the user: one message at a time, which goes away by itself.
class Messages {
public:
    /// Hears of what should outlast the window, such as each problem.
    using Log = std::function<void(const std::string&)>;

    explicit Messages(Log log = {}) : log_(std::move(log)) {}

    void tell(std::string message) { show(std::move(message), false); }
    void complain(const std::vector<std::string>& problems);
    /// Runs `job`, and complains of an `Error` in place of passing it on. Returns whether it went well.
    bool attempt(const std::function<void()>& job);
    void log(const std::string& message) const;

    void update(Milliseconds passed);
    /// The user has moved on. A problem stays, since a player may be too busy to have seen it.
    void on_key_press();
    void dismiss() { shown_.clear(); }

    /// Empty if there is none.
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] bool is_problem() const { return is_problem_; }
    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return shown_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    void show(std::string message, bool is_problem);

    Log log_;
    std::string shown_;
    bool is_problem_ = false;
    Milliseconds left_{};
};

}  // namespace tetris::ui
