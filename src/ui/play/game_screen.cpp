#include "ui/play/game_screen.hpp"

#include "game/match.hpp"
#include "io/result_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// When the countdown turns from Ready to Go.
constexpr Milliseconds go_time = countdown_length - Milliseconds(400);

/// A controller's turn button also accepts, and may still be being mashed when results come up. They wait this long.
constexpr Milliseconds card_guard{600};

/// Any faster, and the sounds would run together.
constexpr double fastest_with_sound = 4;

/// Unlike a job, an outside bot does not wake the window when it answers.
constexpr Milliseconds outside_bot_look{10};

bool is_side(Button button) { return button == Button::left || button == Button::right; }

}  // namespace

GameScreen::GameScreen(Shell& shell, const Manner& manner, OnResult on_result)
    : shell_(shell),
      manner_(manner),
      on_result_(std::move(on_result)),
      seating_(shell.controls, shell.settings(), manner.people == 2) {}

void GameScreen::begin(GameLoop loop, Phase phase) {
    loop_.emplace(std::move(loop));
    loop_->listen([this](const Event& event, std::size_t seat) { react(event, seat); });
    view_ = {};
    tip_ = {};
    scenery_ = {};
    has_reported_ = false;
    set_phase(phase == Phase::playing && manner_.counts_down ? Phase::counting : phase);
}

void GameScreen::set_phase(Phase phase) {
    for (std::size_t seat = 0; seat < manner_.people; ++seat) loop_->release_all_buttons(seat);
    phase_ = phase;
    loop_->set_paused(phase != Phase::playing);
    time_in_phase_ = {};
    countdown_sound_.reset();
    celebrated_for_.reset();
    side_held_for_.fill(phase == Phase::counting ? Milliseconds::max() : Milliseconds());
    menu_.select(0);
    music_is_set_ = is_asking_to_restart_ = false;
}

void GameScreen::resume() {
    const bool counts_down = manner_.counts_down && !loop_->series().next_round_at();
    set_phase(counts_down ? Phase::counting : Phase::playing);
    if (!counts_down && manner_.kind == Kind::played) start_playing();
}

void GameScreen::count_down(Milliseconds passed) {
    time_in_phase_ += passed;
    const Sound due = time_in_phase_ < go_time ? Sound::ready : Sound::go;
    if (std::exchange(countdown_sound_, due) != due) shell_.speaker.play(due);
    if (time_in_phase_ >= countdown_length) start_playing();
}

void GameScreen::start_playing() {
    phase_ = Phase::playing;
    loop_->set_paused(false);
    music_is_set_ = false;
    // Keys that are down already work from the first moment.
    for (std::size_t seat = 0; seat < manner_.people; ++seat) {
        loop_->change_handling(seat, shell_.settings().handling(seat));
        const bool is_charged = side_held_for_[seat] >= Milliseconds(shell_.settings().repeat_delay_ms);
        for (const Button button : shell_.controls.held_buttons(seating_.reading(seat))) {
            loop_->apply(seat, {.button = button, .charged = is_charged && is_side(button)});
        }
    }
}

void GameScreen::finish() {
    set_phase(Phase::over);
    on_over();
    if (on_result_ && !std::exchange(has_reported_, true)) on_result_(result_of(loop_->series()));
}

void GameScreen::update(Milliseconds passed) {
    // Here, so that the first frame does not wait for the sound device.
    if (!std::exchange(music_is_set_, true))
        shell_.speaker.set_music(manner_.kind == Kind::played && phase_ == Phase::playing);
    view_.update(passed * std::max(1, static_cast<int>(loop_->speed())));
    if (phase_ == Phase::counting) {
        count_down(passed);
    } else {
        time_in_phase_ += passed;
        loop_->run_for(passed);
    }
    if (celebrated_for_) *celebrated_for_ += passed;
    if (owes_celebration()) {
        celebrated_for_.emplace();
        shell_.speaker.play(Sound::fanfare);
    }
    if (has_scenery()) scenery_.follow(*scenery_stage(), passed, shell_.settings().reduced_motion);
    if (phase_ != Phase::playing) return;
    if (manner_.kind == Kind::played && !loop_->series().setup().kind().is_painting) sound_warnings();
    if (loop_->is_over()) finish();
}

std::optional<Milliseconds> GameScreen::next_update() {
    if (!music_is_set_ || (phase_ == Phase::counting && !countdown_sound_)) return Milliseconds::zero();
    if (owes_celebration()) return Milliseconds::zero();
    std::optional<Milliseconds> wait;
    if (shows_confetti()) wait = cheer_interval;
    if (phase_ == Phase::counting) wait = (time_in_phase_ < go_time ? go_time : countdown_length) - time_in_phase_;
    if (phase_ == Phase::playing) {
        const Milliseconds tick = manner_.clock_tick - loop_->time_played() % manner_.clock_tick;
        wait = loop_->is_over() ? Milliseconds::zero() : earliest(loop_->time_to_next_change(), std::optional(tick));
        if (loop_->series().bot_report(0) != nullptr || loop_->series().bot_report(1) != nullptr)
            wait = earliest(wait, std::optional(outside_bot_look));
    }
    if (has_scenery()) wait = earliest(wait, scenery_.next_update(*scenery_stage()));
    return earliest(wait, view_.next_update());
}

std::optional<double> GameScreen::scenery_stage() const {
    // A painting has its picture on the field.
    if (loop_->series().setup().palette) return std::nullopt;
    return scenery_stage_of(loop_->match());
}

Look GameScreen::look() const {
    Look look = shell_.settings().look();
    if (has_scenery()) look.scenery = &scenery_;
    return look;
}

void GameScreen::react(const Event& event, std::size_t seat) {
    view_.on_event(event, loop_->series(), seat, shell_.settings().look());
    if (!manner_.is_silent && loop_->speed() <= fastest_with_sound) sound(event, seat);
    if (event.kind == Event::Kind::round_began && manner_.counts_down) set_phase(Phase::counting);
    if (seat == 0) on_event(event);
}

void GameScreen::sound(const Event& event, std::size_t seat) {
    const bool is_attack = event.kind == Event::Kind::sent;
    const bool is_between_friends = loop_->series().setup().is_between_friends();
    if (seat == 1 && !is_between_friends) {
        if (is_attack || event.kind == Event::Kind::ended)
            shell_.speaker.play(is_attack ? Sound::incoming : Sound::finish);
        return;
    }
    // Each of two friends is heard on their own side, and so is what is sent at them.
    const float side = seat == 0 ? -0.7F : 0.7F;
    for (const Cue& cue : cues_for(event, loop_->game(seat))) {
        shell_.speaker.play({cue.sound, cue.semitones_up, is_between_friends ? side : cue.pan});
    }
    if (is_attack && is_between_friends) shell_.speaker.play({Sound::incoming, 0, -side});
}

void GameScreen::sound_warnings() {
    if (!std::exchange(was_near_top_, is_near_top(game())) && was_near_top_) shell_.speaker.play(Sound::warning);
    const std::optional<int> second = last_seconds(game());
    // The last three seconds are a fifth higher.
    if (std::exchange(last_second_, second) != second && second)
        shell_.speaker.play({Sound::ready, *second <= 3 ? 7 : 0});
}

bool GameScreen::steer(const Press& press) {
    seating_.note(press);
    for (std::size_t seat = 0; seat < manner_.people; ++seat) {
        const Controls::Reading reading = seating_.reading(seat);
        const std::optional<std::size_t> action = reading(press);
        if (!action || *action >= button_count) continue;
        if (is_paused() && press.down) resume();
        for (const Input& input : shell_.controls.inputs_for(press, {}, reading)) {
            if (phase_ == Phase::playing) loop_->apply(seat, input);
            if (input.pressed && is_side(input.button)) side_held_for_[seat] = countdown_length - time_in_phase_;
        }
        if (phase_ == Phase::playing && loop_->is_over()) finish();
        return true;
    }
    return false;
}

std::vector<Button> GameScreen::steering_buttons() const {
    if (manner_.people == 0 || shows_card() || phase_ == Phase::over) return {};
    // Moves under the left thumb and turns under the right, with the hard drop where neither slips onto it.
    std::vector buttons{Button::left, Button::soft_drop, Button::right, Button::hard_drop,
                        Button::hold, Button::turn_back, Button::turn};
    if (!game().rules().hold) std::erase(buttons, Button::hold);
    if (!game().rules().turns_back) std::erase(buttons, Button::turn_back);
    return buttons;
}

Hint GameScreen::restart_hint() {
    Hint hint = shell_.controls.hint(restart_action);
    hint.action = [this] { ask_to_restart(); };
    return hint;
}

bool GameScreen::on_press(const Press& press) {
    const bool is_controller = press.source == Press::Source::controller;
    const bool is_relaxed = manner_.kind == Kind::relaxed;
    if (phase_ == Phase::over && is_controller && time_in_phase_ < card_guard) return true;
    // Esc is the key that cancels an export, except for a player who needs it to pause.
    const bool needs_escape = manner_.kind == Kind::played && manner_.people > 0 && is_live();
    if (press.key == SDLK_ESCAPE && !needs_escape && (!shows_card() || shell_.exporter.can_cancel())) return false;
    if (is_relaxed && press.control && press.down) return false;
    if ((is_live() || (is_relaxed && is_paused())) && steer(press)) return true;

    const std::optional<std::size_t> action = shell_.controls.action_of(press);
    const bool is_new = press.down && !press.repeat;
    // Among two players' keys, Restart would be too easy to hit.
    if (action == restart_action && (manner_.people < 2 || !is_live())) {
        if (is_new) ask_to_restart();
        return true;
    }
    if (action != pause_action || (shows_card() && !is_paused()) || (is_relaxed && !is_controller)) return false;
    // A controller's B turns the piece, so where there is no menu it leaves with Start.
    if (is_new) is_relaxed ? shell_.close() : toggle_pause();
    return true;
}

bool GameScreen::is_well_begun() const {
    constexpr int three_bags = 21;
    constexpr std::chrono::seconds time_for_an_opening{30};
    return loop_->series().round() > 0 || game().tally().pieces > three_bags || game().elapsed() > time_for_an_opening;
}

void GameScreen::ask_to_restart() {
    // The key is easily hit by mistake.
    const bool is_at_stake = is_live() || (manner_.kind == Kind::relaxed && is_paused() && !is_asking_to_restart_);
    if (manner_.people == 0 || !is_at_stake || !is_well_begun()) {
        restart();
        return;
    }
    set_phase(Phase::paused);
    is_asking_to_restart_ = true;
    shell_.messages.tell(tr("Press it again to start over"));
}

void GameScreen::toggle_pause() {
    if (phase_ == Phase::over) {
        restart();
    } else {
        is_paused() ? resume() : set_phase(Phase::paused);
    }
}

std::function<void()> GameScreen::going_on(const std::function<void(Shell&)>& open) const {
    return [&shell = shell_, open] { shell.close([&shell, open] { shell.messages.attempt([&] { open(shell); }); }); };
}

void GameScreen::seek(Milliseconds time, Phase phase) {
    loop_->seek(time);
    view_ = {};
    set_phase(loop_->is_over() ? Phase::over : phase);
}

Transport GameScreen::transport() {
    Transport controls{is_live(), [this] { toggle_pause(); }, [this](int way) { loop_->change_speed(way); }};
    if (loop_->can_seek()) controls.step = [this](int way) { seek(loop_->next_stop(way), Phase::paused); };
    return controls;
}

void GameScreen::on_navigate(Navigation navigation) {
    if (navigation != Navigation::back) {
        if (manner_.kind == Kind::watched) transport().navigate(navigation);
        if (shows_card() || phase_ == Phase::over) menu_.navigate(menu_items(), navigation);
    } else if (manner_.kind == Kind::played && (is_live() || is_paused())) {
        toggle_pause();
    } else {
        shell_.close();
    }
}

void GameScreen::on_input_lost() {
    seating_.forget_unplugged();
    if (is_live() && manner_.people > 0) set_phase(Phase::paused);
}

void GameScreen::on_close() {
    if (phase_ != Phase::over || manner_.kind == Kind::watched) finish();
    shell_.speaker.set_music(false);
}

Card GameScreen::card() const { return {.title = tr("Paused")}; }

bool GameScreen::shows_confetti() const {
    return celebrated_for_ && *celebrated_for_ < confetti_time && !shell_.settings().reduced_motion;
}

void GameScreen::draw_boards(Frame& frame, Rect area) { view_.draw_boards(frame, area, loop_->series(), look()); }

void GameScreen::draw(Frame& frame, Rect area) {
    if (has_scenery()) {
        // A game may have begun since the last update.
        scenery_.follow(*scenery_stage(), {}, shell_.settings().reduced_motion);
        scenery_.draw(frame, area);
    }
    if (shows_card() && !is_paused()) {
        const Card shown = card();
        const std::vector<MenuItem> items = menu_items();
        const int board = frame.px(game().rules().width * look().cell_size + 24);
        Rect boards = area;
        const Rect place = cut_room_for_card(frame, boards, board * static_cast<int>(loop_->series().setup().seats()),
                                             shown, items.size());
        draw_boards(frame, boards);
        draw_card(frame, place, shown, menu_, items);
        if (shows_confetti()) draw_confetti(frame, area, *celebrated_for_);
        return;
    }
    const Theme& theme = frame.theme();
    const bool is_go = time_in_phase_ >= go_time;
    const std::vector<Rect> fields = draw_game(frame, area);
    for (std::size_t seat = 0; seat < fields.size() && phase_ == Phase::counting; ++seat) {
        draw_band(frame, fields[seat], loop_->game(seat), is_go ? tr("GO!") : tr("READY"),
                  is_go ? theme.highlight : theme.text);
    }
    if (!shows_card()) return;
    frame.fill(area, theme.background, 55);
    draw_card(frame, area, card(), menu_, menu_items());
}

std::vector<Hint> GameScreen::hints() {
    const Controls& controls = shell_.controls;
    std::vector<Hint> hints;
    if (manner_.kind == Kind::watched) hints = transport().hints();
    // A finger needs no shortcut to what the card itself offers.
    if (shows_card() && controls.source() != Press::Source::touch)
        hints = {{{Arrow::up, Arrow::down}, tr("Choose")}, controls.accept_hint(tr("Select")), restart_hint()};
    std::ranges::move(game_hints(), std::back_inserter(hints));
    if (shows_card()) return hints;

    Hint last = manner_.kind == Kind::played ? controls.hint(pause_action) : shell_.back_hint();
    if (manner_.kind == Kind::played) last.action = [this] { set_phase(Phase::paused); };
    if (manner_.kind == Kind::relaxed && controls.source() == Press::Source::controller)
        last.caps = controls.hint(pause_action).caps;
    hints.push_back(last);
    return hints;
}

}  // namespace tetris::ui
