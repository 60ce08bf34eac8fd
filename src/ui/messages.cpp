#include "ui/messages.hpp"

#include <algorithm>

#include "tetris/core/error.hpp"

namespace tetris::ui {

void Messages::show(std::string message, bool is_problem) {
    shown_ = std::move(message);
    is_problem_ = is_problem;
    // Long enough to read.
    left_ = Milliseconds(2000 + 45 * std::min<std::size_t>(shown_.size(), 200));
}

void Messages::complain(const std::vector<std::string>& problems) {
    for (const std::string& problem : problems) {
        show(problem, true);
        log(problem);
    }
}

bool Messages::attempt(const std::function<void()>& job) {
    try {
        job();
        return true;
    } catch (const Error& error) {
        complain({error.what()});
        return false;
    }
}

void Messages::log(const std::string& message) const {
    if (log_) log_(message);
}

void Messages::update(Milliseconds passed) {
    left_ -= passed;
    if (left_ <= Milliseconds::zero()) dismiss();
}

void Messages::on_key_press() {
    if (!is_problem_) dismiss();
}

}  // namespace tetris::ui
