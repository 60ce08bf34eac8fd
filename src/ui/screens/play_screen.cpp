#include "ui/screens/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "bot/bot_pilot.hpp"
#include "game/timers.hpp"
#include "io/game_archive.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

constexpr int fastest_replay = 16;

}  // namespace

PlayScreen::PlayScreen(Navigator& navigator, Messages& messages, const Controls& controls, Speaker& speaker,
                       Exporter& exporter, const Preferences& preferences, GameArchive archive, Request request)
    : navigator_(navigator),
      messages_(messages),
      controls_(controls),
      speaker_(speaker),
      exporter_(exporter),
      preferences_(preferences),
      archive_(std::move(archive)),
      request_(std::move(request)),
      match_(new_match()) {
    start();
}

Match PlayScreen::new_match() const {
    if (request_.replay) return Match(*request_.replay);
    const Setup setup = preferences_.new_game(request_.setup);
    return request_.player == Player::bot ? bot::bot_match(setup) : Match(setup);
}

void PlayScreen::start() {
    view_ = {};
    place_.reset();
    best_.reset();
    const Setup& setup = match_.record().setup;
    next_rules_ = setup.changes;
    if (is_person() && setup.is_standard()) {
        std::vector<std::string> problems;
        const HighScores scores = archive_.scores(problems);
        messages_.complain(problems);
        if (const auto table = scores.table_for(setup); !table.empty()) best_ = table.front();
    }
    set_phase(Phase::playing);
}

void PlayScreen::restart() {
    if (phase_ != Phase::over) file_match();
    match_ = new_match();
    start();
}

void PlayScreen::set_phase(Phase phase) {
    if (is_person()) match_.release_all_buttons();
    if (is_person() && phase == Phase::playing) {
        for (const Input& input : controls_.held_moves(match_.record().duration)) match_.apply(input);
    }
    phase_ = phase;
    time_over_ = {};
    menu_.select(0);
    music_is_set_ = false;
}

void PlayScreen::update(Milliseconds passed) {
    // Here, so that the first frame does not wait for the sound device.
    if (!std::exchange(music_is_set_, true)) speaker_.set_music(phase_ == Phase::playing);
    view_.update(passed);
    if (phase_ == Phase::over) time_over_ += passed;
    if (phase_ != Phase::playing) return;
    match_.advance_to(match_.record().duration + passed * speed_);
    react();
}

std::optional<Milliseconds> PlayScreen::next_update() {
    if (!music_is_set_) return Milliseconds::zero();
    if (phase_ != Phase::playing) return view_.next_update();
    const Milliseconds now = match_.record().duration;
    const Milliseconds next_second = std::chrono::floor<std::chrono::seconds>(now) + std::chrono::seconds(1);
    const Milliseconds change = std::min(match_.next_change().value_or(now), next_second);
    return earliest<Milliseconds>(view_.next_update(), (change - now) / speed_);
}

void PlayScreen::react() {
    for (const Event& event : match_.take_events()) {
        view_.on_event(event, match_, preferences_.settings.look());
        speaker_.play(event, match_.game());
    }
    if (match_.over()) finish();
}

void PlayScreen::finish() {
    set_phase(Phase::over);
    file_match();
    if (request_.on_result) {
        Series series(match_.record());
        series.finish();
        request_.on_result(result_of(series));
    }
}

void PlayScreen::file_match() {
    if (request_.replay || match_.game().tally().pieces == 0) return;
    std::vector<std::string> problems;
    place_ =
        archive_.file(match_, is_person() ? std::optional(preferences_.player_name()) : std::nullopt, problems).place;
    messages_.complain(problems);
}

void PlayScreen::on_return() {
    if (phase_ != Phase::paused || !is_person()) return;
    const Setup next = preferences_.settings.applied_to(request_.setup);
    match_.change_handling(next.handling);
    if (std::exchange(next_rules_, next.changes) != next.changes)
        messages_.tell(tr("Changed rules apply from the next game"));
}

void PlayScreen::on_close() {
    if (phase_ != Phase::over) finish();
    speaker_.set_music(false);
}

void PlayScreen::on_input_lost() {
    if (phase_ == Phase::playing && is_person()) set_phase(Phase::paused);
}

bool PlayScreen::on_press(const Press& press) {
    if (phase_ == Phase::over && press.source == Press::Source::controller && time_over_ < card_guard) return true;
    // Esc is the key that cancels an export, except for a player who needs it to pause.
    if (press.key == SDLK_ESCAPE && !exporter_.hints().empty() && !(is_person() && is_under_way())) return false;
    const std::optional<std::size_t> action = controls_.action_of(press);
    const bool is_new = press.down && !press.repeat;
    if (!action) return false;
    if (*action == restart_action) {
        if (is_new) restart();
        return true;
    }
    if (*action == pause_action && phase_ != Phase::over) {
        if (is_new) set_phase(phase_ == Phase::paused ? Phase::playing : Phase::paused);
        return true;
    }
    if (phase_ != Phase::playing || !is_person()) return false;
    for (const Input& input : controls_.inputs_for(press, match_.record().duration)) match_.apply(input);
    react();
    return true;
}

void PlayScreen::on_navigate(Navigation navigation) {
    if (phase_ == Phase::playing) {
        if (request_.replay && navigation == Navigation::up) speed_ = std::min(fastest_replay, speed_ * 2);
        if (request_.replay && navigation == Navigation::down) speed_ = std::max(1, speed_ / 2);
        if (navigation == Navigation::back) set_phase(Phase::paused);
    } else if (navigation != Navigation::back) {
        menu_.navigate(menu_items(), navigation);
    } else if (phase_ == Phase::paused) {
        set_phase(Phase::playing);
    } else {
        navigator_.close();
    }
}

std::vector<MenuItem> PlayScreen::menu_items() {
    const MenuItem leave{tr("Leave"), [this] { navigator_.close(); }};
    if (phase_ == Phase::paused) {
        return {{tr("Resume"), [this] { set_phase(Phase::playing); }},
                {tr("Restart"), [this] { restart(); }},
                {tr("Settings"), [this] { navigator_.open_settings(); }},
                request_.replay ? leave : MenuItem{tr("End game"), [this] { finish(); }}};
    }
    if (request_.replay) return {{tr("Watch again"), [this] { restart(); }}, leave};
    return {{tr("Play again"), [this] { restart(); }},
            {tr("Watch replay"), [this] { navigator_.open_replay(match_.record(), {}); }},
            leave};
}

Card PlayScreen::results() const {
    const Game& game = match_.game();
    const Tally& tally = game.tally();
    Card card{.title = game.ending() ? tr("Finished") : tr("Game ended")};
    if (game.ending() == Ending::top_out) card.title = tr("Game over");
    if (game.ending() == Ending::time) card.title = tr("Time is up");
    if (place_) card.remark = place_ == 0U ? tr("A new best!") : tr("Number {0} in the high scores", *place_ + 1);
    const double seconds = std::max(1.0, std::chrono::duration<double>(game.elapsed()).count());
    card.figures = {{tr("Score"), with_commas(tally.score)},
                    {tr("Lines"), with_commas(tally.lines)},
                    {tr("Time"), clock_text(game.elapsed(), true)},
                    {tr("Pieces a second"), fmt::format("{:.2f}", tally.pieces / seconds)},
                    {tr("Four-line clears"), with_commas(tally.clears[3])}};
    if (game.rules().score.spins_and_chains) {
        card.figures.insert(card.figures.end(), {{tr("T-spins"), with_commas(tally.spins)},
                                                 {tr("Best combo"), with_commas(tally.best_combo)}});
    }
    return card;
}

void PlayScreen::draw(Frame& frame, Rect area) {
    const Rect field =
        view_
            .draw(frame, area, match_, preferences_.settings.look(),
                  {.best = best_ ? std::optional(merit_of(match_.record().setup, *best_)) : std::nullopt})
            .rect();
    if (phase_ == Phase::playing) return;
    frame.fill(area, frame.theme().background, 55);
    draw_card(frame, field, phase_ == Phase::paused ? Card{.title = tr("Paused")} : results(), menu_, menu_items());
}

Hint PlayScreen::video_hint() {
    return shortcut(SDLK_v, tr("Video"), [this] {
        const Replay& replay = request_.replay ? *request_.replay : match_.record();
        exporter_.start(replay, stem_for(replay.setup.title()));
    });
}

std::vector<Hint> PlayScreen::hints() {
    std::vector<Hint> hints;
    if (phase_ != Phase::playing) {
        hints = {{{Arrow::up, Arrow::down}, tr("Choose")},
                 controls_.accept_hint(tr("Select")),
                 controls_.hint(restart_action)};
        if (request_.replay || phase_ == Phase::over) hints.push_back(video_hint());
        return hints;
    }
    const Rules& rules = match_.game().rules();
    if (request_.replay) hints = {{{Arrow::up, Arrow::down}, tr("Replay speed: {0}x", speed_)}, video_hint()};
    if (is_person()) {
        hints = {controls_.move_hint(), controls_.hint(Button::turn)};
        if (rules.turns_back) {
            hints.push_back(controls_.hint(Button::turn_back));
            hints.push_back(controls_.hint(Button::half_turn));
        }
        hints.push_back(controls_.hint(Button::soft_drop));
        hints.push_back(controls_.hint(Button::hard_drop));
        if (rules.hold) hints.push_back(controls_.hint(Button::hold));
    }
    hints.push_back(controls_.hint(pause_action));
    hints.back().action = [this] { set_phase(Phase::paused); };
    return hints;
}

}  // namespace tetris::ui
