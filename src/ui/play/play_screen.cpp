#include "ui/play/play_screen.hpp"

#include <utility>

#include "bot/opponents.hpp"
#include "draw/game_figures.hpp"
#include "game/danger.hpp"
#include "io/system/file_names.hpp"
#include "ui/play/results_card.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

bool is_side(Button button) { return button == Button::left || button == Button::right; }

bool is_well_begun(const Series& series) { return series.round() > 0 || is_well_begun(series.match().game()); }

}  // namespace

PlayScreen::PlayScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker, Exporter& exporter,
                       const Preferences& preferences, GameArchive archive, Request request)
    : shell_(shell),
      messages_(messages),
      controls_(controls),
      speaker_(speaker),
      exporter_(exporter),
      preferences_(preferences),
      archive_(std::move(archive)),
      request_(std::move(request)),
      seating_(controls, preferences.settings, request_.setup.is_between_friends()),
      series_(new_series()) {
    start();
}

Series PlayScreen::new_series() const { return bot::new_series(preferences_.new_game(request_.setup), !is_person()); }

bool PlayScreen::may_be_ranked() const { return is_person() && !preferences_.seed; }

void PlayScreen::start() {
    view_ = {};
    filed_ = {};
    next_rules_ = series_.setup().changes;
    look_up_best();
    speaker_.change_tune();
    resume();
}

void PlayScreen::look_up_best() {
    std::optional<HighScore> best;
    if (is_person() && series_.setup().is_standard()) {
        std::vector<std::string> problems;
        const HighScores scores = archive_.scores(problems);
        messages_.complain(problems);
        if (const auto table = scores.table_for(series_.setup()); !table.empty()) best = table.front();
    }
    if (std::exchange(best_, best) != best) best_splits_ = best ? archive_.splits_of(*best) : std::vector<Split>();
}

void PlayScreen::restart() {
    // A false start would only clutter the list of recent games.
    if (phase_ != Phase::over) file_game(may_be_ranked() && is_well_begun(series_));
    series_ = new_series();
    start();
}

void PlayScreen::ask_to_restart() {
    if (!is_under_way() || !is_person() || !is_well_begun(series_)) {
        restart();
        return;
    }
    set_phase(Phase::paused);
    messages_.tell(tr("Press it again to start over"));
}

void PlayScreen::resume() { set_phase(is_person() && !series_.next_round_at() ? Phase::counting : Phase::playing); }

void PlayScreen::set_phase(Phase phase) {
    for (std::size_t seat = 0; seat < people(); ++seat) series_.match(seat).release_all_buttons();
    phase_ = phase;
    countdown_ = {};
    side_held_for_.fill(Milliseconds::max());
    time_over_ = {};
    menu_.select(0);
    music_is_set_ = false;
}

void PlayScreen::press_held_buttons() {
    for (std::size_t seat = 0; seat < people(); ++seat) {
        series_.match(seat).change_handling(preferences_.settings.handling());
        const bool is_charged = side_held_for_[seat] >= Milliseconds(preferences_.settings.repeat_delay_ms);
        for (const Button button : controls_.held_buttons(seating_.reading(seat))) {
            series_.apply(seat, {.button = button, .charged = is_charged && is_side(button)});
        }
    }
}

void PlayScreen::update(Milliseconds passed) {
    // Here, so that the first frame does not wait for the sound device.
    if (!std::exchange(music_is_set_, true)) speaker_.set_music(phase_ == Phase::playing);
    view_.update(passed);
    if (phase_ == Phase::over) time_over_ += passed;
    if (phase_ == Phase::counting) {
        if (const std::optional<Sound> sound = countdown_.update(passed)) speaker_.play(*sound);
        if (countdown_.left() > Milliseconds::zero()) return;
        phase_ = Phase::playing;
        music_is_set_ = false;
        press_held_buttons();
        react();
    } else if (phase_ == Phase::playing) {
        const int round = series_.round();
        series_.advance_to(std::min(series_.now() + passed, series_.next_round_at().value_or(Milliseconds::max())));
        react();
        if (series_.round() != round && phase_ == Phase::playing) resume();
    }
}

std::optional<Milliseconds> PlayScreen::next_update() {
    if (!music_is_set_) return Milliseconds::zero();
    if (phase_ == Phase::counting) return earliest(view_.next_update(), std::optional(countdown_.next_update()));
    if (phase_ != Phase::playing) return view_.next_update();
    const Milliseconds change = series_.next_change().value_or(series_.now()) - series_.now();
    return earliest(view_.next_update(), std::optional(std::min(change, clock_interval)));
}

void PlayScreen::react() {
    for (std::size_t seat = 0; seat < series_.setup().seats(); ++seat) {
        for (const Event& event : series_.take_events(seat)) {
            view_.on_event(event, series_, seat, preferences_.settings.look());
            sounds_.on_event(event, series_, seat);
        }
    }
    sounds_.warn(match().game());
    if (series_.over()) finish();
}

void PlayScreen::finish() {
    set_phase(Phase::over);
    file_game(may_be_ranked());
    if (request_.on_result) request_.on_result(result_of(series_));
}

void PlayScreen::file_game(bool ranks) {
    if (match().game().tally().pieces == 0 && series_.round() == 0) return;
    std::vector<std::string> problems;
    filed_ = archive_.file(series_, ranks ? std::optional(preferences_.player_name()) : std::nullopt, problems);
    messages_.complain(problems);
}

void PlayScreen::on_return() {
    if (phase_ != Phase::paused || !is_person()) return;
    const RuleChanges next = preferences_.settings.applied_to(request_.setup).changes;
    if (std::exchange(next_rules_, next) != next) messages_.tell(tr("Changed rules apply from the next game"));
}

void PlayScreen::on_close() {
    if (phase_ != Phase::over) finish();
    speaker_.set_music(false);
}

void PlayScreen::on_input_lost() {
    seating_.forget_unplugged();
    if (is_under_way() && is_person()) set_phase(Phase::paused);
}

bool PlayScreen::steer(const Press& press) {
    seating_.note(press);
    for (std::size_t seat = 0; seat < people(); ++seat) {
        const Controls::Reading reading = seating_.reading(seat);
        const std::optional<std::size_t> action = reading(press);
        if (!action || *action >= button_count) continue;
        for (const Input& input : controls_.inputs_for(press, {}, reading)) {
            if (phase_ == Phase::playing) series_.apply(seat, input);
            if (input.pressed && is_side(input.button)) side_held_for_[seat] = countdown_.left();
        }
        react();
        return true;
    }
    return false;
}

bool PlayScreen::on_press(const Press& press) {
    if (phase_ == Phase::over && press.source == Press::Source::controller && time_over_ < card_guard) return true;
    // Esc is the key that cancels an export, except for a player who needs it to pause.
    if (press.key == SDLK_ESCAPE && !exporter_.hints().empty() && !(is_person() && is_under_way())) return false;
    if (is_under_way() && steer(press)) return true;
    const std::optional<std::size_t> action = controls_.action_of(press);
    const bool is_new = press.down && !press.repeat;
    // Among two players' keys, it would be too easy to hit.
    if (action == restart_action && (people() < 2 || !is_under_way())) {
        if (is_new) ask_to_restart();
        return true;
    }
    if (action != pause_action || phase_ == Phase::over) return false;
    if (is_new) is_paused() ? resume() : set_phase(Phase::paused);
    return true;
}

void PlayScreen::on_navigate(Navigation navigation) {
    if (is_under_way()) {
        if (navigation == Navigation::back) set_phase(Phase::paused);
    } else if (navigation != Navigation::back) {
        menu_.navigate(menu_items(), navigation);
    } else if (is_paused()) {
        resume();
    } else {
        shell_.close();
    }
}

std::vector<MenuItem> PlayScreen::menu_items() {
    if (is_paused()) {
        return {{tr("Resume"), [this] { resume(); }},
                {tr("Restart"), [this] { restart(); }},
                {tr("Settings"), [this] { open_settings(shell_); }},
                {tr("End game"), [this] { finish(); }}};
    }
    return {{tr("Play again"), [this] { restart(); }},
            {tr("Watch replay"), [this] { open_replay(shell_, series_.record(), {}); }},
            {tr("Leave"), [this] { shell_.close(); }}};
}

Card PlayScreen::results() const {
    Card card = results_card(series_, filed_, best_splits_);
    if (is_person() && !may_be_ranked() && deserves_ranking(match())) card.remark = tr("A chosen seed is not ranked");
    const Setup& setup = series_.setup();
    if (is_person() && setup.ranking() != Ranking::none && !deserves_ranking(match())) {
        if (setup.ranking() == Ranking::by_time) card.remark = tr("Only a finished race is ranked");
        if (!setup.is_standard()) card.remark = tr("Changed rules are not ranked");
    }
    return card;
}

void PlayScreen::draw(Frame& frame, Rect area) {
    const GameExtras extras{.hides_pieces = is_paused() && is_person(),
                            .best = best_ ? std::optional(merit_of(series_.setup(), *best_)) : std::nullopt,
                            .best_splits = best_splits_,
                            .is_for_ranking = is_person()};
    const std::vector<Rect> fields = view_.draw(frame, area, series_, preferences_.settings.look(), extras);
    for (const Rect field : fields) {
        if (phase_ == Phase::counting) countdown_.draw(frame, field);
    }
    if (is_under_way()) return;
    frame.fill(area, frame.theme().background, is_paused() ? 55 : 75);
    draw_card(frame, area, is_paused() ? Card{.title = tr("Paused")} : results(), menu_, menu_items());
}

std::vector<Hint> PlayScreen::hints() {
    std::vector<Hint> hints;
    if (!is_under_way()) {
        hints = {{{Arrow::up, Arrow::down}, tr("Choose")},
                 controls_.accept_hint(tr("Select")),
                 controls_.hint(restart_action)};
        if (phase_ == Phase::over) {
            hints.push_back(shortcut(SDLK_v, tr("Video"), [this] { exporter_.start(series_.record()); }));
        }
        return hints;
    }
    if (is_person()) hints = seating_.hints(match().game().rules());
    hints.push_back(controls_.hint(pause_action));
    hints.back().action = [this] { set_phase(Phase::paused); };
    return hints;
}

}  // namespace tetris::ui
