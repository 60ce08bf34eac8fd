// A person paints a picture in a fair game, with the painter's advice.

#include "paint/fair/paint_along.hpp"

#include "art/layout.hpp"
#include "io/along_bests.hpp"
#include "io/system/file_names.hpp"
#include "paint/fair/fair_painting.hpp"
#include "ui/play/game_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// The picture, with each row where it now has to be painted.
Picture as_it_lies(const Picture& picture, const paint::PaintAlong& game) {
    Picture lying(art_field_width, art_field_rows);
    lying.for_each([&](Point at, const std::optional<Color>& /*empty*/) {
        const std::optional<int> row = game.picture_row_at(at.y);
        if (row && !game.is_scaffold(at.y)) lying[at] = color_at(picture, {at.x, *row});
    });
    return lying;
}

/// With a white rim, so that it shows on any colour.
void draw_spoiled_mark(Frame& frame, Rect cell) {
    frame.outline(cell, fault_color, std::max(1, cell.w / 8));
    const Rect dot = cell.centred(cell.w / 2, cell.h / 2);
    frame.rounded(dot.inset(-1), rgb(0xFFFFFF), cell.w);
    frame.rounded(dot.inset(1), fault_color, cell.w);
}

struct Entered {
    bool is_best = false;
    std::vector<std::string> problems;
};

Entered enter_result(const UserFolder& folder, const Picture& picture, const AlongResult& result) {
    Entered entered;
    entered.is_best = enter_along_result(folder, picture, result, entered.problems);
    return entered;
}

class AlongScreen : public GameScreen {
public:
    AlongScreen(Shell& shell, const Artwork& artwork, paint::SharedPainter painter)
        : GameScreen(shell, {}), title_(artwork.title), background_(artwork.background), painter_(std::move(painter)) {
        shell.messages.attempt([this] {
            const AlongBests bests = load_along_bests(shell_.folders.user);
            if (const auto best = bests.find(fingerprint_of(picture())); best != bests.end()) best_ = best->second;
        });
        deal(Phase::ready);
    }

    void update(Milliseconds passed) override {
        GameScreen::update(passed);
        advise();
    }

    [[nodiscard]] Card card() const override {
        if (phase() == Phase::ready) return {.title = tr("Paint along")};
        if (is_paused()) return GameScreen::card();
        return {tr("Painted!"),
                *is_new_best_ ? tr("A new best!") : "",
                {{tr("Time"), clock_text(loop_->time_played(), true)},
                 {tr("Pieces"), with_commas(game().tally().pieces)},
                 {tr("Hints used"), with_commas(along_->hints())},
                 {tr("Undos"), with_commas(along_->undos())}},
                {},
                {},
                *is_new_best_};
    }

private:
    [[nodiscard]] const Picture& picture() const { return painter_->picture(); }

    void deal(Phase phase) {
        const Setup setup{.handling = shell_.settings().handling(),
                          .seed = shell_.preferences.seed.value_or(paint::fresh_deal().seed)};
        begin(GameLoop(paint::PaintAlong::series_for(*painter_, setup, has_gravity_)), phase);
        along_.emplace(painter_, *loop_, shell_.jobs);
        advise();
    }

    void restart() override { deal(Phase::playing); }

    /// The painter is asked also with hints off, since its advice says which rows are the picture's.
    void advise() {
        along_->poll();
        const bool shows_hints = shows_hints_ && phase() == Phase::playing;
        if (shows_hints) along_->note_hint();
        tip_ = {shows_hints ? along_->suggested_place() : std::nullopt,
                tr("Fill the rows with an arrow, so that they clear. The rest stay, as the picture.")};
        if (asks_to_hold()) tip_.words = tr("Hold this piece.");
        if (!along_->spoiled().empty())
            tip_.words = tr("A marked cell is wrong. Undo, or clear its row and paint it again.");
        if (along_->is_blocked()) tip_.words = tr("There is no room left. Undo a few pieces.");
    }

    [[nodiscard]] bool asks_to_hold() const {
        return shows_hints_ && phase() == Phase::playing && along_->suggests_hold();
    }

    void on_event(const Event& event) override {
        along_->on_event(event);
        if (event.kind == Event::Kind::wiped)
            shell_.messages.tell(tr("The field was full, and has been wiped. Undo brings it back."));
        advise();
    }

    void undo() {
        along_->undo();
        advise();
    }

    void on_over() override {
        if (!along_->is_finished()) return;
        const AlongResult result{game().tally().pieces, loop_->time_played(), along_->hints(), along_->undos()};
        if (!best_ || result.beats(*best_)) best_ = result;
        is_new_best_ = std::make_shared<bool>();
        const auto keep = [is_new_best = is_new_best_, &messages = shell_.messages](const Entered& entered) {
            messages.complain(entered.problems);
            *is_new_best = entered.is_best;
        };
        shell_.add_chore<Entered>(keep, enter_result, shell_.folders.user, picture(), result);
    }

    void export_clip() { open_export(shell_, loop_->series().record(), stem_for(title_)); }

    std::vector<MenuItem> menu_items() override {
        const auto toggle = [](std::string label, bool& value) {
            return MenuItem{std::move(label), {}, {}, value ? tr("On") : tr("Off"), [&value](int) { value = !value; }};
        };
        const MenuItem leave{tr("Leave"), [this] { shell_.close(); }};
        const MenuItem again{tr("New deal"), [this] { deal(Phase::ready); }};
        const MenuItem hints = toggle(tr("Hints"), shows_hints_);
        if (phase() == Phase::ready)
            return {{tr("Start"), [this] { restart(); }}, hints, toggle(tr("Gravity"), has_gravity_), leave};
        if (phase() == Phase::over) return {{tr("Make a video"), [this] { export_clip(); }}, again, leave};
        const auto take_back = [this] {
            resume();
            undo();
        };
        return {{tr("Resume"), [this] { resume(); }}, {tr("Undo"), take_back}, hints, again, leave};
    }

    /// The field over the faint picture, with the marks and the advice.
    void draw_play(Frame& frame, const FieldView& field) {
        const Color ink = Theme(background_).text;
        draw_faintly(frame.canvas(), field, as_it_lies(picture(), *along_), background_);
        for (int y = 0; y < game().rules().visible_rows; ++y) {
            if (!along_->is_scaffold(y)) continue;
            const Rect row = field.row_rect(y);
            frame.fill(row, ink, 12);
            frame.arrow({row.x - frame.px(14), row.centre().y}, Arrow::right, frame.theme().accent);
        }
        const Effects& effects = view_.first_seat().effects();
        const Color faint = mix(background_, ink, 45);
        draw_game_field(frame, field, game(), effects, shell_.settings().ghost ? std::optional(faint) : std::nullopt);
        // A piece may have the colour of the field.
        field.draw_ghost(game().rules().rotation->cells(game().piece()), faint);
        if (tip_.place) {
            for (const Point cell : *tip_.place)
                frame.fill(field.cell_rect(cell), painter_->palette()[game().piece().type], 45);
            field.draw_ghost(*tip_.place, ink, 2);
        }
        for (const Point cell : along_->spoiled()) draw_spoiled_mark(frame, field.cell_rect(cell));
        effects.draw(frame, field);
    }

    [[nodiscard]] Color note_color(const Theme& theme) const {
        if (along_->is_blocked() || !along_->spoiled().empty()) return theme.alarm;
        return asks_to_hold() ? theme.highlight : theme.muted;
    }

    void draw_columns(Frame& frame, Rect left, Rect right, std::string_view note) const {
        const Theme& theme = frame.theme();
        const Look look = shell_.settings().look();
        Rect hold_box = left;
        draw_hold_box(frame, left, loop_->match(), look);
        hold_box.h = left.y - hold_box.y - frame.px(20);
        if (asks_to_hold()) frame.outline(hold_box.inset(-frame.px(7)), theme.highlight, frame.px(3));
        frame.figure(left, tr("ROWS"), fmt::format("{} / {}", along_->finished_rows(), picture().height()));
        frame.figure(left, tr("PIECES"), with_commas(game().tally().pieces));
        frame.figure(left, tr("TIME"), clock_text(loop_->time_played()));
        frame.figure(left, tr("HINTS"), with_commas(along_->hints()));
        frame.paragraph(left, note, {15, note_color(theme)});

        right.h -= frame.px(190);
        draw_next_box(frame, right, loop_->match(), look);
        frame.figure(right, tr("PICTURE"), title_, 18);
        frame.figure(right, tr("SEED"), std::to_string(loop_->series().setup().seed), 18);
        if (best_) frame.figure(right, tr("BEST"), pieces_text(best_->pieces), 18);
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const Rules& rules = game().rules();
        const std::string_view note = note_for_column(frame, area, tip_.words, note_color(frame.theme()));
        auto [left, field, right] = make_stage(frame, area, shell_.settings().look(), {rules.width, rules.visible_rows},
                                               2, {painter_->palette(), art_relief});
        draw_well(frame, field, rules.visible_rows, background_, true);
        draw_play(frame, field);
        draw_columns(frame, left, right, note);
        return {field.rect()};
    }

    void draw_boards(Frame& frame, Rect area) override {
        draw_framed_picture(frame, area, title_, picture(), background_);
    }

    std::vector<Hint> game_hints() override {
        if (phase() == Phase::over) return {shortcut(SDLK_v, tr("Video"), [this] { export_clip(); })};
        if (!is_under_way()) return {};
        const auto toggle_hints = [this] {
            shows_hints_ = !shows_hints_;
            advise();
        };
        return {shell_.controls.move_hint(),
                shell_.controls.hint(Button::turn),
                shell_.controls.hint(Button::hard_drop),
                shell_.controls.hint(Button::hold),
                shortcut(SDLK_BACKSPACE, tr("Undo"), [this] { undo(); }),
                shortcut(SDLK_h, shows_hints_ ? tr("Hints off") : tr("Hints on"), toggle_hints)};
    }

    std::string title_;
    Color background_;
    paint::SharedPainter painter_;
    std::optional<paint::PaintAlong> along_;
    bool has_gravity_ = false;
    bool shows_hints_ = true;
    std::optional<AlongResult> best_;
    std::shared_ptr<bool> is_new_best_ = std::make_shared<bool>();  ///< A chore fills it in.
};

}  // namespace

void open_paint_along(Shell& shell, const Artwork& artwork) {
    const auto show = [&shell, artwork](paint::SharedPainter painter) {
        shell.open(std::make_unique<AlongScreen>(shell, artwork, std::move(painter)));
    };
    shell.wait_for<paint::SharedPainter>(show, paint::live_painter_for, artwork);
}

}  // namespace tetris::ui
