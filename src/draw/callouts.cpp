#include "draw/callouts.hpp"

#include <array>

#include "words/catalogue.hpp"

namespace tetris {

namespace {

constexpr Milliseconds callout_time{1500};

/// Nothing for a plain lock or a single.
std::vector<std::string> callouts_for(const Clear& clear) {
    constexpr std::array sizes{Phrase("SINGLE"), Phrase("DOUBLE"), Phrase("TRIPLE"), Phrase("TETRIS")};
    std::vector<std::string> lines;
    if (clear.back_to_back) lines.push_back(tr("BACK-TO-BACK"));
    if (clear.spin != Spin::none) lines.push_back(clear.spin == Spin::mini ? tr("MINI T-SPIN") : tr("T-SPIN"));
    if (clear.lines > (clear.spin == Spin::none ? 1 : 0)) lines.push_back(sizes[clear.lines - 1].text());
    if (clear.combo > 0) lines.push_back(tr("{0} COMBO", clear.combo));
    if (clear.perfect) lines.push_back(tr("PERFECT CLEAR"));
    return lines;
}

}  // namespace

void Callouts::on_event(const Event& event, const Game& game) {
    std::vector<std::string> lines = callouts_for(event.clear);
    if (event.kind == Event::Kind::level_up) {
        // Under those of the clear that has just brought it.
        if (left_ == callout_time) lines = lines_;
        lines.push_back(tr("LEVEL {0}", game.tally().level));
    }
    if (event.kind == Event::Kind::wiped) lines = {tr("FIELD WIPED")};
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
