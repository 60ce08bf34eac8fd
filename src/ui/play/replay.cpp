// A recorded game, with a seek bar and the keys that are down.

#include "draw/game_figures.hpp"
#include "ui/links.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/practice_request.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

bool is_lit(const Match& match, Button button) {
    // A tap would otherwise fall between two frames.
    constexpr Milliseconds afterglow{70};
    for (auto input = match.inputs().rbegin(); input != match.inputs().rend(); ++input) {
        if (match.now() - input->time > afterglow) break;
        if (input->button == button && input->pressed) return true;
    }
    return match.game().is_down(button);
}

void draw_keys(Frame& frame, Rect strip, const Series& series, std::size_t seat) {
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
        const bool lit = !series.over() && is_lit(series.match(seat), static_cast<Button>(index));
        const Color ink = lit ? theme.background : theme.muted;
        frame.rounded(key, lit ? theme.accent : theme.panel, 5);
        if (index < arrows.size()) {
            frame.arrow(key.centre(), arrows[index], ink);
        } else {
            frame.text(key, action_labels[index].text(), {12, ink, Align::centre});
        }
    }
}

class ReplayScreen : public GameScreen {
public:
    ReplayScreen(Shell& shell, Timeline timeline, OnResult on_result)
        : GameScreen(shell, {.kind = Kind::watched, .people = 0, .clock_tick = clock_interval}, std::move(on_result)) {
        begin(GameLoop(std::move(timeline)));
    }

private:
    void restart() override { seek({}, Phase::playing); }

    void take_over() {
        // From the end of a game there is only its last piece to go back to.
        const Milliseconds time = loop_->series().now();
        while (game().ending() && loop_->series().now() > Milliseconds::zero()) loop_->seek(loop_->next_stop(-1));
        const Setup& played = loop_->series().setup();
        Setup setup{.rule_set = played.rule_set, .mode = Mode("practice")};
        setup.changes = {.width = game().rules().width,
                         .height = game().rules().visible_rows,
                         .queue_length = played.changes.queue_length,
                         .hate = played.changes.hate};
        constexpr int pieces_kept = 200;
        open_practice(shell_, {setup, game().position().arrangement(pieces_kept)});
        seek(time, Phase::paused);
    }

    [[nodiscard]] std::string status() const {
        const std::string place =
            tr("{0} of {1}  ·  {2}x", clock_text(loop_->series().now()), clock_text(loop_->length()), loop_->speed());
        if (loop_->is_over()) return tr("The end  ·  {0}", place);
        return is_paused() ? tr("Paused  ·  {0}", place) : place;
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const Series& series = loop_->series();
        draw_transport_header(frame, area, tr("Replay"), status(), series.over());
        draw_seek_bar(frame, area,
                      {.position = static_cast<int>(series.now().count()),
                       .length = std::max(1, static_cast<int>(loop_->length().count())),
                       .on_seek = [this](int time) { seek(Milliseconds(time), Phase::paused); },
                       .good_marks = loop_->timeline().clears,
                       .bad_marks = loop_->timeline().finesse_faults});
        const Rect keys = area.cut_bottom(frame.px(26));
        std::vector<Rect> fields = view_.draw(frame, area, series, look(), {});
        // Two rows of keys would not fit across a phone.
        for (std::size_t seat = 0; seat < (frame.is_upright() ? 1 : fields.size()); ++seat) {
            draw_keys(frame, frame.is_upright() ? keys : Rect{fields[seat].x, keys.y, fields[seat].w, keys.h}, series,
                      seat);
        }
        return fields;
    }

    std::vector<Hint> game_hints() override {
        std::vector<Hint> hints{shortcut(SDLK_HOME, tr_as("of a recording", "Start"),
                                         [this] { seek({}, is_paused() ? Phase::paused : Phase::playing); }),
                                shortcut(SDLK_END, tr("End"), [this] { seek(loop_->length(), Phase::paused); }),
                                shortcut(SDLK_m, tr("Next mark"), [this] { seek(loop_->next_mark(), Phase::paused); }),
                                shortcut(SDLK_t, tr("Take over"), [this] { take_over(); }),
                                shortcut(SDLK_v, tr("Video"), [this] { open_export(shell_, loop_->timeline()); })};
        offer_link(shell_, hints,
                   [this] { copy_link(shell_, played_through(loop_->timeline().checkpoints.back()).record()); });
        return hints;
    }
};

}  // namespace

void open_replay(Shell& shell, const Replay& replay, OnResult on_result, const std::optional<Hint>& way_on) {
    const auto show = [&shell, way_on, on_result = std::move(on_result)](Timeline timeline) {
        shell.open(std::make_unique<ReplayScreen>(shell, std::move(timeline), on_result), way_on);
    };
    shell.wait_for<Timeline>(show, timeline_of, replay);
}

}  // namespace tetris::ui
