#include "ui/play/fair_screen.hpp"

#include <algorithm>

#include "art/measure.hpp"
#include "game/timers.hpp"
#include "paint/fair/fair_painting.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

FairScreen::FairScreen(Shell& shell, const Settings& settings, Artwork artwork)
    : shell_(shell), settings_(settings), artwork_(std::move(artwork)), picture_(paint::live_picture_of(artwork_)) {
    deal_again();
}

void FairScreen::deal_again() {
    // The colours take a moment to choose, and owe nothing to the deal.
    const PaintOptions options{.palette = game_ ? game_->match().record().setup.palette : std::nullopt};
    game_.emplace(picture_, options, paint::fresh_deal());
    view_ = {};
    view_.show_goal(picture_);
    paused_ = false;
}

void FairScreen::update(Milliseconds passed) {
    view_.update(passed);
    if (paused_) return;
    // It thinks on this thread, so a slow machine plays slower and does not fall ever further behind.
    game_->advance_to(game_->match().record().duration + std::min(passed * speed_, paint::FairPilot::step));
    for (const Event& event : game_->take_events()) view_.on_event(event, game_->match(), settings_.look());
}

std::optional<Milliseconds> FairScreen::next_update() {
    const std::optional<Milliseconds> change = paused_ ? std::nullopt : game_->next_change();
    if (!change) return view_.next_update();
    return earliest(view_.next_update(), std::optional((*change - game_->match().record().duration) / speed_));
}

void FairScreen::on_navigate(Navigation navigation) {
    constexpr int top_speed = 16;
    if (navigation == Navigation::up) speed_ = std::min(top_speed, speed_ * 2);
    if (navigation == Navigation::down) speed_ = std::max(1, speed_ / 2);
    if (navigation == Navigation::accept) paused_ = !paused_;
    if (navigation == Navigation::back) shell_.close();
}

std::string FairScreen::status() const {
    const std::string pieces = pieces_text(game_->match().game().tally().pieces);
    if (game_->is_finished()) return tr("Picture complete  ·  {0}", pieces);
    if (game_->is_over()) return tr("The game is lost  ·  {0}", pieces);
    return tr("Row {0} of {1}  ·  {2}", std::min(game_->finished_rows() + 1, stack_height(picture_)),
              stack_height(picture_), pieces);
}

void FairScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect header = area.cut_top(frame.px(44)).inset(frame.px(28), 0);
    header.cut_top(frame.px(8));
    frame.text(header.cut_right(frame.px(380)), status(),
               {17, game_->is_finished() ? theme.highlight : theme.muted, Align::right});
    frame.text(header, artwork_.title, {24, theme.text});
    // The next piece would hang over the picture.
    const FullRows alone{game_->match().game().field()};
    view_.draw(frame, area, game_->match(), settings_.look(), {game_->is_finished() ? &alone : nullptr});
}

std::vector<Hint> FairScreen::hints() {
    std::vector<Hint> hints;
    if (game_->is_finished()) {
        hints.push_back(shortcut(SDLK_v, tr("Video"), [this] {
            shell_.exporter.start(Artwork{artwork_.title, artwork_.author, artwork_.background, {{game_->script()}}});
        }));
    } else {
        hints.push_back(shortcut(SDLK_SPACE, paused_ ? tr("Play") : tr("Pause"), [this] { paused_ = !paused_; }));
        hints.push_back({{Arrow::up, Arrow::down}, tr("Speed")});
    }
    hints.push_back(shortcut(SDLK_r, tr("New deal"), [this] { deal_again(); }));
    hints.push_back(shell_.back_hint());
    return hints;
}

}  // namespace tetris::ui
