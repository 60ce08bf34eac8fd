#pragma once

#include <deque>
#include <memory>

namespace tetris {

/// How a game stood as each piece appeared, for undo and redo. Copies share the states, so they are cheap.
template <class State>
class History {
public:
    static constexpr std::size_t most_undos = 500;

    explicit History(const State& start, std::size_t undos = most_undos)
        : states_{std::make_shared<const State>(start)}, undos_(undos) {}

    /// Forgets what had been undone.
    void add(const State& state) {
        while (can_redo()) states_.pop_back();
        states_.push_back(std::make_shared<const State>(state));
        if (now_ == undos_) states_.pop_front();
        now_ = states_.size() - 1;
    }

    /// With nothing to undo or redo, each gives the start of the piece in play.
    const State& undo() { return *states_[can_undo() ? --now_ : now_]; }
    const State& redo() { return *states_[can_redo() ? ++now_ : now_]; }

    /// The start of the piece in play.
    [[nodiscard]] const State& now() const { return *states_[now_]; }
    [[nodiscard]] std::size_t steps_to_undo() const { return now_; }
    [[nodiscard]] bool can_undo() const { return now_ > 0; }
    [[nodiscard]] bool can_redo() const { return now_ + 1 < states_.size(); }

private:
    friend struct Members;
    static constexpr int member_count = 3;

    std::deque<std::shared_ptr<const State>> states_;
    std::size_t undos_;
    std::size_t now_ = 0;
};

}  // namespace tetris
