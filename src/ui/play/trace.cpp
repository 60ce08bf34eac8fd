// A person places each piece of a script, against the clock.

#include "art/trace.hpp"

#include "draw/art_view.hpp"
#include "tetris/core/error.hpp"
#include "ui/play/game_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

class TraceScreen : public GameScreen {
public:
    TraceScreen(Shell& shell, Artwork artwork)
        : GameScreen(shell, {.kind = Kind::relaxed}), artwork_(std::move(artwork)) {
        start();
    }

private:
    void start() {
        // The clock waits for the first key.
        begin(GameLoop(Trace::series_for(shell_.settings().handling())), Phase::paused);
        trace_.emplace(artwork_.panels[0].script, *loop_);
        tip_ = {trace_->goal(), tr("Drop the piece into the blue outline.")};
        if (trace_->finished()) finish();
    }

    void restart() override { start(); }
    [[nodiscard]] std::optional<double> scenery_stage() const override { return std::nullopt; }

    void on_event(const Event& event) override {
        trace_->on_event(event);
        if (event.kind != Event::Kind::locked) return;
        tip_ = {trace_->goal(),
                trace_->miss() ? tr("A miss. Try again.") : tr("Drop the piece into the blue outline.")};
        if (trace_->miss()) view_ = {};
        if (trace_->miss() || trace_->finished()) shell_.speaker.play(trace_->miss() ? Sound::hold : Sound::finish);
    }

    std::vector<MenuItem> menu_items() override {
        return {{tr("Again"), [this] { start(); }}, {tr("Leave"), [this] { shell_.close(); }}};
    }

    void draw_piece(Frame& frame, const FieldView& field) const {
        const Theme on_field(artwork_.background);
        const Cells piece = contest_rotation().cells(game().piece());
        for (const Point cell : contest_rotation().cells(game().position().ghost()))
            frame.fill(field.cell_rect(cell), on_field.text, 12);
        if (trace_->miss()) field.draw_ghost(*trace_->miss(), fault_color);
        field.draw_cells(piece, artwork_.panels[0].script.entries[trace_->placed()].block());
        field.draw_ghost(piece, mix(on_field.text, artwork_.background, 60));
        field.draw_ghost(trace_->goal(), on_field.accent);
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const Theme& theme = frame.theme();
        const Look look = shell_.settings().look();
        const Color note_color = trace_->miss() ? theme.alarm : theme.muted;
        const std::string_view note = note_for_column(frame, area, tip_.words, note_color);
        const bool has_menu_below = trace_->finished() && frame.is_upright();
        const Rect below = area.cut_bottom(
            has_menu_below ? frame.px(48) + frame.target(40) * static_cast<int>(menu_items().size()) : 0);
        auto [left, field, right] = make_art_stage(frame, area, look, artwork_);
        field.draw_field(trace_->field());
        frame.figure(left, tr("TRACING"), artwork_.title.empty() ? tr("Untitled") : artwork_.title, 20);
        frame.figure(left, tr("PIECES"), fmt::format("{} / {}", trace_->placed(), trace_->length()));
        frame.figure(left, tr("TIME"), clock_text(loop_->time_played(), trace_->finished()));
        frame.figure(left, tr("MISSES"), std::to_string(trace_->misses()));
        if (trace_->finished()) {
            if (has_menu_below) right = below.inset(frame.px(60), 0);
            frame.text(right.cut_top(frame.px(48)), trace_->misses() == 0 ? tr("Flawless!") : tr("Done!"),
                       {28, theme.highlight});
            menu_.draw(frame, right, menu_items());
        } else {
            draw_coming_entries(frame, right, look, artwork_, trace_->placed() + 1);
            draw_piece(frame, field);
            frame.paragraph(left, note, {17, note_color});
        }
        return {field.rect()};
    }

    std::vector<Hint> game_hints() override {
        const Controls& controls = shell_.controls;
        return {controls.move_hint(),
                controls.hint(Button::turn),
                controls.hint(Button::turn_back),
                controls.hint(Button::soft_drop),
                controls.hint(Button::hard_drop),
                shortcut(SDLK_BACKSPACE, tr("Take back"), [this] { trace_->take_back(); }),
                restart_hint()};
    }

    Artwork artwork_;
    std::optional<Trace> trace_;
};

}  // namespace

void open_trace(Shell& shell, Artwork artwork) {
    if (!artwork.is_one_field()) throw Error(tr("Only a picture on one field can be traced"));
    shell.open(std::make_unique<TraceScreen>(shell, std::move(artwork)));
}

}  // namespace tetris::ui
