#include "ui/play/replay_screen.hpp"

#include <algorithm>

#include "draw/game_figures.hpp"
#include "io/system/file_names.hpp"
#include "ui/play/practice_screen.hpp"
#include "ui/widgets/seek_bar.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// A tap stays lit for a moment, or it would fall between two frames.
bool is_lit(const Match& match, Button button) {
    const Replay& record = match.record();
    for (auto input = record.inputs.rbegin(); input != record.inputs.rend(); ++input) {
        if (record.duration - input->time > Milliseconds(70)) break;
        if (input->button == button && input->pressed) return true;
    }
    return match.game().is_down(button);
}

}  // namespace

ReplayScreen::ReplayScreen(Shell& shell, const Controls& controls, Speaker& speaker, Exporter& exporter,
                           const Settings& settings, Replay replay, OnResult on_result)
    : shell_(shell),
      controls_(controls),
      exporter_(exporter),
      settings_(settings),
      replay_(std::move(replay)),
      on_result_(std::move(on_result)),
      series_(replay_),
      sounds_(speaker) {
    Series whole(replay_);
    while (const std::optional<Milliseconds> change = whole.next_change()) {
        whole.advance_to(*change);
        whole.take_events(1);
        if (std::ranges::count(whole.take_events(0), Event::Kind::locked, &Event::kind) > 0)
            stops_.push_back(whole.now());
    }
    stops_.push_back(whole.now());
}

void ReplayScreen::update(Milliseconds passed) {
    view_.update(passed * std::max(1, quarter_speed_ / 4));
    if (paused_) return;
    quarters_owed_ += passed * quarter_speed_;
    series_.advance_to(series_.now() + quarters_owed_ / 4);
    quarters_owed_ %= 4;
    for (std::size_t seat = 0; seat < series_.setup().seats(); ++seat) {
        for (const Event& event : series_.take_events(seat)) {
            view_.on_event(event, series_, seat, settings_.look());
            if (quarter_speed_ <= 16) sounds_.on_event(event, series_, seat);
        }
    }
    if (series_.over()) report();
}

std::optional<Milliseconds> ReplayScreen::next_update() {
    if (!is_under_way()) return view_.next_update();
    const Milliseconds change = series_.next_change().value_or(series_.now()) - series_.now();
    return earliest(view_.next_update(), std::optional(std::min(change * 4 / quarter_speed_, clock_interval)));
}

void ReplayScreen::report() {
    if (const OnResult on_result = std::exchange(on_result_, nullptr)) on_result(result_of(series_));
}

void ReplayScreen::seek(Milliseconds time) {
    // A game cannot run backwards, but it plays from its start in a moment.
    if (time < series_.now()) series_ = Series(replay_);
    series_.advance_to(time);
    for (const std::size_t seat : {0U, 1U}) series_.take_events(seat);
    view_ = {};
}

void ReplayScreen::pause_at(Milliseconds time) {
    paused_ = true;
    seek(time);
}

void ReplayScreen::step(int way) {
    const auto later = std::ranges::upper_bound(stops_, series_.now());
    const auto not_earlier = std::ranges::lower_bound(stops_, series_.now());
    if (way > 0) pause_at(later == stops_.end() ? stops_.back() : *later);
    if (way < 0) pause_at(not_earlier == stops_.begin() ? stops_.front() : *std::prev(not_earlier));
}

void ReplayScreen::toggle_pause() {
    paused_ = is_under_way();
    if (series_.over()) seek({});
}

void ReplayScreen::take_over() {
    // From the end of a game there is only its last piece to go back to.
    const Milliseconds time = series_.now();
    while (series_.match().game().ending() && series_.now() > Milliseconds::zero()) step(-1);
    const Position& position = series_.match().game().position();
    const Setup& played = series_.setup();
    Setup setup{.rule_set = played.rule_set, .mode = Mode("practice")};
    setup.changes = {.width = position.rules().width,
                     .height = position.rules().visible_rows,
                     .queue_length = played.changes.queue_length,
                     .hate = played.changes.hate};
    constexpr int pieces_kept = 200;
    open_practice(shell_, {setup, position.arrangement(pieces_kept)});
    pause_at(time);
}

bool ReplayScreen::on_press(const Press& press) {
    if (controls_.action_of(press) != pause_action || press.key == SDLK_ESCAPE) return false;
    if (press.down && !press.repeat) toggle_pause();
    return true;
}

void ReplayScreen::on_navigate(Navigation navigation) {
    switch (navigation) {
        case Navigation::up: quarter_speed_ = std::min(64, quarter_speed_ * 2); break;
        case Navigation::down: quarter_speed_ = std::max(1, quarter_speed_ / 2); break;
        case Navigation::left: step(-1); break;
        case Navigation::right: step(1); break;
        case Navigation::accept: toggle_pause(); break;
        case Navigation::back: shell_.close(); break;
    }
}

std::string ReplayScreen::status() const {
    const std::string place =
        tr("{0} of {1}  ·  {2}x", clock_text(series_.now()), clock_text(stops_.back()), quarter_speed_ / 4.0);
    if (series_.over()) return tr("The end  ·  {0}", place);
    return paused_ ? tr("Paused  ·  {0}", place) : place;
}

void ReplayScreen::draw_keys(Frame& frame, Rect strip, std::size_t seat) const {
    const Theme& theme = frame.theme();
    constexpr std::array arrows{Arrow::left, Arrow::right, Arrow::down};
    const auto width_of = [&](std::size_t index) {
        return frame.px(12) + (index < arrows.size()
                                   ? frame.px(16)
                                   : frame.text_width(action_labels[index].text(), {12, theme.muted}));
    };
    int width = 0;
    for (std::size_t index = 0; index < button_count; ++index) width += width_of(index);
    strip = strip.centred(width, frame.px(24));
    for (std::size_t index = 0; index < button_count; ++index) {
        const Rect key = strip.cut_left(width_of(index)).inset(frame.px(2), 0);
        const bool lit = !series_.over() && is_lit(series_.match(seat), static_cast<Button>(index));
        const Color ink = lit ? theme.background : theme.muted;
        frame.rounded(key, lit ? theme.accent : theme.panel, 5);
        if (index < arrows.size()) {
            frame.arrow(key.centre(), arrows[index], ink);
        } else {
            frame.text(key, action_labels[index].text(), {12, ink, Align::centre});
        }
    }
}

void ReplayScreen::draw(Frame& frame, Rect area) {
    Rect header = area.cut_top(frame.px(30)).inset(frame.px(28), 0);
    header.cut_top(frame.px(8));
    frame.text(header, tr("Replay"), {17, frame.theme().text});
    frame.text(header, status(), {17, series_.over() ? frame.theme().highlight : frame.theme().muted, Align::right});
    draw_seek_bar(frame, area,
                  {.position = static_cast<int>(series_.now().count()),
                   .length = std::max(1, static_cast<int>(stops_.back().count())),
                   .on_seek = [this](int time) { pause_at(Milliseconds(time)); }});
    const Rect keys = area.cut_bottom(frame.px(26));
    const std::vector<Rect> fields = view_.draw(frame, area, series_, settings_.look(), {});
    for (std::size_t seat = 0; seat < fields.size(); ++seat)
        draw_keys(frame, {fields[seat].x, keys.y, fields[seat].w, keys.h}, seat);
}

std::vector<Hint> ReplayScreen::hints() {
    return {shortcut(SDLK_SPACE, is_under_way() ? tr("Pause") : tr("Play"), [this] { toggle_pause(); }),
            {{Arrow::left, Arrow::right}, tr("Step")},
            {{Arrow::up, Arrow::down}, tr("Speed")},
            shortcut(SDLK_HOME, tr_as("of a recording", "Start"), [this] { seek({}); }),
            shortcut(SDLK_END, tr("End"), [this] { pause_at(stops_.back()); }),
            shortcut(SDLK_t, tr("Take over"), [this] { take_over(); }),
            shortcut(SDLK_v, tr("Video"), [this] { exporter_.start(replay_); }),
            shell_.back_hint()};
}

}  // namespace tetris::ui
