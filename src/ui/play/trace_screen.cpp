#include "ui/play/trace_screen.hpp"

#include <fmt/format.h>

#include "core/color_spaces.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

TraceScreen::TraceScreen(Shell& shell, const Controls& controls, Speaker& speaker, const Settings& settings,
                         Artwork artwork)
    : shell_(shell),
      controls_(controls),
      speaker_(speaker),
      settings_(settings),
      artwork_(std::move(artwork)),
      trace_(artwork_.panels[0].script, settings.handling()) {}

void TraceScreen::restart() {
    trace_ = Trace(artwork_.panels[0].script, settings_.handling());
    elapsed_ = {};
    on_input_lost();
    for (const Button button : controls_.held_buttons()) apply({elapsed_, button});
}

void TraceScreen::on_input_lost() {
    clock_runs_ = false;
    trace_.release_all_buttons();
}

void TraceScreen::update(Milliseconds passed) {
    effects_.update(passed);
    if (clock_runs_) elapsed_ += passed;
    trace_.advance_to(elapsed_);
}

std::optional<Milliseconds> TraceScreen::next_update() {
    if (effects_.next_update() || trace_.is_repeating()) return Milliseconds::zero();
    return clock_runs_ ? std::optional(Milliseconds(1000) - elapsed_ % 1000) : std::nullopt;
}

bool TraceScreen::on_press(const Press& press) {
    const std::optional<std::size_t> action = controls_.action_of(press);
    if (action == restart_action && press.down && !press.repeat) restart();
    if (action == pause_action && press.source == Press::Source::controller && press.down) {
        shell_.close();
        return true;
    }
    if (!action || *action >= button_count || trace_.finished()) return false;
    for (const Input& input : controls_.inputs_for(press, elapsed_)) apply(input);
    return true;
}

void TraceScreen::apply(const Input& input) {
    const int placed = trace_.placed();
    const int misses = trace_.misses();
    trace_.apply(input);
    clock_runs_ = clock_runs_ || input.pressed;
    if (trace_.misses() > misses) speaker_.play(Sound::hold);
    if (trace_.placed() == placed) return;
    if (!settings_.reduced_motion) effects_.clear_rows(trace_.last_cleared());
    speaker_.play(trace_.last_cleared().rows != 0 ? Sound::clear : Sound::drop);
    if (!trace_.finished()) return;
    on_input_lost();
    speaker_.play(Sound::finish);
}

std::vector<MenuItem> TraceScreen::items() {
    return {{tr("Again"), [this] { restart(); }}, {tr("Leave"), [this] { shell_.close(); }}};
}

void TraceScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back) {
        shell_.close();
    } else if (trace_.finished()) {
        menu_.navigate(items(), navigation);
    }
}

void TraceScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    auto [left, field, right] = make_art_stage(frame, area, settings_.look(), artwork_);
    effects_.draw_field(frame, field, trace_.field());
    frame.figure(left, tr("TRACING"), artwork_.title.empty() ? tr("Untitled") : artwork_.title, 20);
    frame.figure(left, tr("PIECES"), fmt::format("{} / {}", trace_.placed(), trace_.length()));
    frame.figure(left, tr("TIME"), clock_text(elapsed_, trace_.finished()));
    frame.figure(left, tr("MISSES"), std::to_string(trace_.misses()));
    if (trace_.finished()) {
        frame.text(right.cut_top(frame.px(48)), trace_.misses() == 0 ? tr("Flawless!") : tr("Done!"),
                   {28, theme.highlight});
        menu_.draw(frame, right, items());
        return;
    }
    draw_coming_entries(frame, right, settings_.look(), artwork_, trace_.placed() + 1);

    const RotationSystem& rotation = contest_rotation();
    const Entry& entry = artwork_.panels[0].script.entries[trace_.placed()];
    const Color ink = Theme(artwork_.background).text;
    for (const Point cell : rotation.cells(rotation.dropped(trace_.field().stack(), trace_.piece()))) {
        frame.fill(field.cell_rect(cell), ink, 12);
    }
    field.draw_cells(rotation.cells(trace_.piece()), entry.block());
    field.draw_ghost(rotation.cells(trace_.piece()), trace_.missed() ? fault_color : mix(ink, artwork_.background, 60));
    field.draw_ghost(rotation.cells(trace_.goal()), Theme(artwork_.background).accent);
    const std::string advice =
        trace_.missed() ? tr("A miss. Drop again to take it back.") : tr("Drop the piece into the blue outline.");
    frame.paragraph(left, advice, {17, trace_.missed() ? theme.alarm : theme.muted});
}

std::vector<Hint> TraceScreen::hints() {
    return {controls_.move_hint(),
            controls_.hint(Button::turn),
            controls_.hint(Button::turn_back),
            controls_.hint(Button::soft_drop),
            controls_.hint(Button::hard_drop),
            shortcut(SDLK_BACKSPACE, tr("Take back"), [this] { trace_.take_back(); }),
            controls_.hint(restart_action),
            controls_.source() == Press::Source::keyboard ? shell_.back_hint()
                                                          : Hint{controls_.hint(pause_action).caps, tr("Back")}};
}

}  // namespace tetris::ui
