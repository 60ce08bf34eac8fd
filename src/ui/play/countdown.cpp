#include "ui/play/countdown.hpp"

#include <utility>

#include "draw/rewards.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

std::optional<Sound> Countdown::update(Milliseconds passed) {
    left_ -= std::min(left_, passed);
    const Sound due = left_ > go_time ? Sound::ready : Sound::go;
    return std::exchange(heard_, due) == due ? std::nullopt : heard_;
}

Milliseconds Countdown::next_update() const {
    if (!heard_) return Milliseconds::zero();
    return left_ > go_time ? left_ - go_time : left_;
}

void Countdown::draw(Frame& frame, Rect field) const {
    const bool is_ready = left_ > go_time;
    draw_band(frame, field, is_ready ? tr("READY") : tr("GO!"),
              is_ready ? frame.theme().text : frame.theme().highlight);
}

}  // namespace tetris::ui
