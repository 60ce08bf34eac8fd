#include "draw/callouts.hpp"

#include <array>

namespace tetris {

namespace {

constexpr Milliseconds callout_time{1500};

/// Nothing for a plain lock or a single.
std::vector<std::string> callouts_for(const Clear& clear) {
    constexpr std::array sizes{"", "SINGLE", "DOUBLE", "TRIPLE", "TETRIS"};
    std::vector<std::string> lines;
    if (clear.back_to_back) lines.emplace_back("BACK-TO-BACK");
    if (clear.spin != Spin::none) lines.emplace_back(clear.spin == Spin::mini ? "MINI T-SPIN" : "T-SPIN");
    if (clear.lines > (clear.spin == Spin::none ? 1 : 0)) lines.emplace_back(sizes[clear.lines]);
    if (clear.combo > 0) lines.push_back(std::to_string(clear.combo) + " COMBO");
    if (clear.perfect) lines.emplace_back("PERFECT CLEAR");
    return lines;
}

}  // namespace

void Callouts::on_event(const Event& event, const Game& game) {
    std::vector<std::string> lines = callouts_for(event.clear);
    if (event.kind == Event::Kind::level_up) {
        // Under those of the clear that has just brought it.
        if (left_ == callout_time) lines = lines_;
        lines.push_back("LEVEL " + std::to_string(game.tally().level));
    }
    if (event.kind == Event::Kind::wiped) lines = {"FIELD WIPED"};
    if (lines.empty()) return;
    lines_ = std::move(lines);
    left_ = callout_time;
}

void Callouts::update(Milliseconds passed) {
    left_ -= std::min(left_, passed);
    if (left_ == Milliseconds::zero()) lines_.clear();
}

void Callouts::draw(Frame& frame, Rect& column) const {
    for (const std::string& line : lines_) {
        frame.text(column.cut_top(frame.px(24)), line, {18, frame.theme().highlight});
    }
}

}  // namespace tetris
