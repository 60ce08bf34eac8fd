#include "ui/play/along_screen.hpp"

#include "game/danger.hpp"
#include "game/timers.hpp"
#include "io/system/file_names.hpp"
#include "paint/fair/fair_painting.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

AlongScreen::AlongScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker,
                         Exporter& exporter, const Preferences& preferences, const UserFolder& folder,
                         const Artwork& artwork)
    : shell_(shell),
      messages_(messages),
      controls_(controls),
      speaker_(speaker),
      exporter_(exporter),
      preferences_(preferences),
      folder_(folder),
      title_(artwork.title),
      painter_(paint::live_picture_of(artwork), {}),
      view_(painter_.picture(), artwork.background) {
    messages_.attempt([this] {
        const AlongBests bests = load_along_bests(folder_);
        if (const auto best = bests.find(fingerprint_of(painter_.picture())); best != bests.end()) best_ = best->second;
    });
    deal();
}

void AlongScreen::deal() {
    const Setup setup{.handling = preferences_.settings.handling(),
                      .seed = preferences_.seed.value_or(paint::fresh_deal().seed)};
    game_.emplace(painter_, setup, has_gravity_);
    adviser_.cancel();
}

void AlongScreen::restart() {
    deal();
    set_phase(Phase::playing);
}

void AlongScreen::set_phase(Phase phase) {
    phase_ = phase;
    menu_.select(0);
    time_finished_ = {};
    speaker_.set_music(phase == Phase::playing);
    game_->release_all_buttons();
}

void AlongScreen::react(const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (!preferences_.settings.reduced_motion) view_.on_event(event, *game_);
        speaker_.play(event, game_->match().game());
        if (event.kind == Event::Kind::wiped)
            messages_.tell(tr("The field was full, and has been wiped. Undo brings it back."));
    }
    if (std::optional<paint::Sight> sight = game_->take_question()) {
        // Also with hints off, since the advice says which rows are the picture's.
        adviser_.start([this, sight = *std::move(sight)](const auto& /*unwanted*/) { return painter_.advise(sight); });
    } else if (game_->is_finished() || game_->is_blocked()) {
        adviser_.cancel();
    }
    if (const auto advice = adviser_.take()) game_->take_advice(*advice);
    if (shows_hints_) game_->note_hint();
    if (game_->is_finished() && phase_ == Phase::playing) finish();
}

void AlongScreen::update(Milliseconds passed) {
    view_.update(passed);
    time_finished_ += passed;
    if (phase_ == Phase::playing) react(game_->wait(passed));
}

std::optional<Milliseconds> AlongScreen::next_update() {
    if (view_.is_moving()) return Milliseconds::zero();
    if (phase_ != Phase::playing) return std::nullopt;
    if (is_thinking()) return Milliseconds(2);
    constexpr Milliseconds second = std::chrono::seconds(1);
    return earliest(game_->time_to_next_change(), std::optional(second - game_->time() % second));
}

void AlongScreen::undo() {
    if (game_->undo()) react({});
}

void AlongScreen::finish() {
    set_phase(Phase::finished);
    const AlongResult result{game_->match().game().tally().pieces, game_->time(), game_->hints(), game_->undos()};
    std::vector<std::string> problems;
    is_new_best_ = false;
    messages_.attempt([&] { is_new_best_ = enter_along_result(folder_, painter_.picture(), result, problems); });
    messages_.complain(problems);
    if (is_new_best_) best_ = result;
}

void AlongScreen::export_clip() { exporter_.start(game_->match().record(), Exporter::Kind::video, stem_for(title_)); }

void AlongScreen::on_input_lost() {
    if (phase_ == Phase::playing) set_phase(Phase::paused);
}

bool AlongScreen::on_press(const Press& press) {
    if (phase_ == Phase::finished && press.source == Press::Source::controller && time_finished_ < card_guard)
        return true;
    const std::optional<std::size_t> action = controls_.action_of(press);
    const bool is_new = press.down && !press.repeat;
    if (!action || phase_ != Phase::playing) {
        const bool resumes = action == pause_action && phase_ == Phase::paused && is_new;
        if (resumes) set_phase(Phase::playing);
        if (action == restart_action && phase_ == Phase::paused && is_new) restart();
        return resumes;
    }
    if (is_new && action == restart_action && is_well_begun(game_->match().game())) {
        set_phase(Phase::paused);
        messages_.tell(tr("Press it again to start over"));
    } else if (is_new && action == restart_action) {
        restart();
    }
    if (is_new && action == pause_action) set_phase(Phase::paused);
    for (const Input& input : controls_.inputs_for(press, game_->match().record().duration)) react(game_->apply(input));
    return true;
}

void AlongScreen::on_navigate(Navigation navigation) {
    if (navigation != Navigation::back) {
        if (phase_ != Phase::playing) menu_.navigate(menu_items(), navigation);
    } else if (phase_ == Phase::playing || phase_ == Phase::paused) {
        set_phase(phase_ == Phase::playing ? Phase::paused : Phase::playing);
    } else {
        shell_.close();
    }
}

std::vector<MenuItem> AlongScreen::menu_items() {
    const auto toggle = [](std::string label, bool& value) {
        return MenuItem{std::move(label), {}, {}, value ? tr("On") : tr("Off"), [&value](int) { value = !value; }};
    };
    const MenuItem leave{tr("Leave"), [this] { shell_.close(); }};
    const MenuItem again{tr("New deal"), [this] {
                             deal();
                             set_phase(Phase::ready);
                         }};
    const MenuItem take_back{tr("Undo"), [this] {
                                 set_phase(Phase::playing);
                                 undo();
                             }};
    if (phase_ == Phase::ready) {
        return {{tr("Start"), [this] { restart(); }},
                toggle(tr("Hints"), shows_hints_),
                toggle(tr("Gravity"), has_gravity_),
                leave};
    }
    if (phase_ == Phase::finished) return {{tr("Make a video"), [this] { export_clip(); }}, again, leave};
    return {{tr("Resume"), [this] { set_phase(Phase::playing); }},
            take_back,
            toggle(tr("Hints"), shows_hints_),
            again,
            leave};
}

Card AlongScreen::card() const {
    if (phase_ == Phase::ready) return {.title = tr("Paint along")};
    if (phase_ == Phase::paused) return {.title = tr("Paused")};
    return {tr("Painted!"),
            is_new_best_ ? tr("A new best!") : "",
            {{tr("Time"), clock_text(game_->time(), true)},
             {tr("Pieces"), with_commas(game_->match().game().tally().pieces)},
             {tr("Hints used"), with_commas(game_->hints())},
             {tr("Undos"), with_commas(game_->undos())}}};
}

void AlongScreen::draw(Frame& frame, Rect area) {
    const AlongView::Parts parts =
        view_.draw(frame, area, *game_, preferences_.settings.look(),
                   {title_, best_, shows_hints_ && phase_ == Phase::playing, phase_ != Phase::ready});
    if (phase_ == Phase::playing) return;
    if (phase_ == Phase::paused) frame.fill(area, frame.theme().background, 55);
    draw_card(frame, phase_ == Phase::paused ? parts.field : parts.clear_of_picture, card(), menu_, menu_items());
}

std::vector<Hint> AlongScreen::hints() {
    if (phase_ != Phase::playing) {
        std::vector<Hint> hints{{{Arrow::up, Arrow::down}, tr("Choose")}, controls_.accept_hint(tr("Select"))};
        if (phase_ == Phase::finished) hints.push_back(shortcut(SDLK_v, tr("Video"), [this] { export_clip(); }));
        return hints;
    }
    Hint pause = controls_.hint(pause_action);
    pause.action = [this] { set_phase(Phase::paused); };
    return {controls_.move_hint(),
            controls_.hint(Button::turn),
            controls_.hint(Button::hard_drop),
            controls_.hint(Button::hold),
            shortcut(SDLK_BACKSPACE, tr("Undo"), [this] { undo(); }),
            shortcut(SDLK_h, shows_hints_ ? tr("Hints off") : tr("Hints on"), [this] { shows_hints_ = !shows_hints_; }),
            pause};
}

}  // namespace tetris::ui
