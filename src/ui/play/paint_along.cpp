// A person paints a picture in a fair game, with the painter's advice.

#include "paint/fair/paint_along.hpp"

#include "art/layout.hpp"
#include "io/along_bests.hpp"
#include "io/gallery.hpp"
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

Entered enter_result(const UserFolder& folder, const Picture& picture, std::uint64_t deal, const AlongResult& result) {
    Entered entered;
    entered.is_best = enter_along_result(folder, picture, deal, result, entered.problems);
    return entered;
}

/// The first of them that can be painted along.
void open_next_picture(Shell& shell, const std::vector<std::filesystem::path>& files) {
    const auto next = std::ranges::find_if(files, [](const std::filesystem::path& file) {
        const Thumbnail thumbnail = thumbnail_of(file);
        return thumbnail.is_one_field && paint::suits_one_fair_game(thumbnail.picture, {});
    });
    if (next != files.end()) open_paint_along(shell, files, static_cast<std::size_t>(next - files.begin()));
}

class AlongScreen : public GameScreen {
public:
    /// `others` are the pictures that come after it.
    AlongScreen(Shell& shell, const Artwork& artwork, paint::SharedPainter painter,
                std::vector<std::filesystem::path> others)
        : GameScreen(shell, {}),
          title_(artwork.title),
          background_(artwork.background),
          painter_(std::move(painter)),
          others_(std::move(others)) {
        shell.messages.attempt([this] { bests_ = load_along_bests(shell_.folders.user); });
        deal(Phase::ready);
    }

    void update(Milliseconds passed) override {
        GameScreen::update(passed);
        advise();
    }

    [[nodiscard]] Card card() const override {
        if (is_paused()) return GameScreen::card();
        Card card{.title = tr("Paint along")};
        if (phase() == Phase::over) {
            card = {.title = tr("Painted!"),
                    .remark = *is_new_best_ ? tr("A new best for this deal!") : "",
                    .is_triumph = true};
            card.figures = {{tr("Time"), clock_text(loop_->time_played(), true)},
                            {tr("Pieces"), with_commas(game().tally().pieces)},
                            {tr("Hints used"), with_commas(along_->hints())},
                            {tr("Undos"), with_commas(along_->undos())}};
        }
        const auto add_best = [&](const std::string& caption, const std::string& key) {
            if (const auto best = bests_.find(key); best != bests_.end())
                card.figures.push_back({caption, with_commas(best->second.pieces)});
        };
        add_best(tr("Best with hints"), along_key(picture(), deal_, true));
        add_best(tr("Best without"), along_key(picture(), deal_, false));
        if (phase() == Phase::ready) add_best(tr("Best of any deal"), fingerprint_of(picture()));
        return card;
    }

private:
    [[nodiscard]] const Picture& picture() const { return painter_->picture(); }

    void deal(Phase phase) {
        const Setup setup{.handling = shell_.settings().handling(), .seed = deal_};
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
                tr("Fill the rows with an arrow, so that they clear. The rest stay, as the picture."),
                game().piece().type};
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
        AlongResult& best = bests_.emplace(along_key(picture(), deal_, result.hints > 0), result).first->second;
        if (result.beats(best)) best = result;
        is_new_best_ = std::make_shared<bool>();
        const auto keep = [is_new_best = is_new_best_, &messages = shell_.messages](const Entered& entered) {
            messages.complain(entered.problems);
            *is_new_best = entered.is_best;
        };
        shell_.add_chore<Entered>(keep, enter_result, shell_.folders.user, picture(), deal_, result);
    }

    void export_clip() { open_export(shell_, loop_->series().record(), stem_for(title_)); }

    std::vector<MenuItem> menu_items() override {
        const auto toggle = [](std::string label, bool& value) {
            return MenuItem{std::move(label), {}, {}, value ? tr("On") : tr("Off"), [&value](int) { value = !value; }};
        };
        const MenuItem leave{tr("Leave"), [this] { shell_.close(); }};
        const MenuItem again{tr("Try again"), [this] { deal(Phase::ready); }};
        const MenuItem deals{tr("Deal"), {}, {}, std::to_string(deal_), [this](int step) {
                                 if (step > 0 || deal_ > 1) deal_ += static_cast<std::uint64_t>(step);
                             }};
        const MenuItem hints = toggle(tr("Hints"), shows_hints_);
        if (phase() == Phase::ready)
            return {{tr("Start"), [this] { restart(); }}, deals, hints, toggle(tr("Gravity"), has_gravity_), leave};
        if (phase() == Phase::over) {
            const auto open_next = [others = others_](Shell& shell) { open_next_picture(shell, others); };
            return {{tr("Next picture"), going_on(open_next)},
                    {tr("Make a video"), [this] { export_clip(); }},
                    again,
                    leave};
        }
        const auto take_back = [this] {
            resume();
            undo();
        };
        return {{tr("Resume"), [this] { resume(); }}, {tr("Undo"), take_back}, hints, again, leave};
    }

    /// The faint picture, and the rows that are scaffold.
    void draw_plan(Frame& frame, const FieldView& field) const {
        draw_faintly(frame.canvas(), field, as_it_lies(picture(), *along_), background_);
        for (int y = 0; y < game().rules().visible_rows; ++y) {
            if (!along_->is_scaffold(y)) continue;
            const Rect row = field.row_rect(y);
            frame.fill(row, Theme(background_).text, 12);
            frame.arrow({row.x - frame.px(frame.is_upright() ? 6 : 14), row.centre().y}, Arrow::right,
                        frame.theme().accent);
        }
    }

    [[nodiscard]] Color note_color(const Theme& theme) const {
        if (along_->is_blocked() || !along_->spoiled().empty()) return theme.alarm;
        return asks_to_hold() ? theme.highlight : theme.muted;
    }

    [[nodiscard]] std::vector<GameFigure> figures() const {
        std::vector<GameFigure> figures{
            {tr("ROWS"), fmt::format("{} / {}", along_->finished_rows(), picture().height())},
            {tr("PIECES"), with_commas(game().tally().pieces)},
            {tr("TIME"), clock_text(loop_->time_played())},
            {tr("HINTS"), with_commas(along_->hints())},
            {tr("DEAL"), std::to_string(deal_)}};
        if (const auto best = bests_.find(along_key(picture(), deal_, along_->hints() > 0)); best != bests_.end())
            figures.push_back({tr("BEST"), with_commas(best->second.pieces)});
        return figures;
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const FieldView field = view_.first_seat().draw(
            frame, area, loop_->match(), look(),
            {.note = tip_.words,
             .figures = figures(),
             .note_color = note_color(frame.theme()),
             .aim = &picture(),
             .backdrop = background_,
             .marks_hold = asks_to_hold(),
             .draw_under = [&](const FieldView& view, Color /*well*/) { draw_plan(frame, view); }});
        draw_tip(frame, field, tip_, painter_->palette(), Theme(background_).text);
        for (const Point cell : along_->spoiled()) draw_spoiled_mark(frame, field.cell_rect(cell));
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
    std::uint64_t deal_ = shell_.preferences.seed.value_or(1);  ///< The seed. It stays until another is chosen.
    AlongBests bests_;
    std::vector<std::filesystem::path> others_;
    std::shared_ptr<bool> is_new_best_ = std::make_shared<bool>();  ///< A chore fills it in.
};

}  // namespace

void open_paint_along(Shell& shell, std::vector<std::filesystem::path> files, std::size_t chosen) {
    const Artwork artwork = load_titled_art(files.at(chosen));
    std::ranges::rotate(files, files.begin() + static_cast<std::ptrdiff_t>(chosen) + 1);
    const auto show = [&shell, artwork, files](paint::SharedPainter painter) {
        shell.open(std::make_unique<AlongScreen>(shell, artwork, std::move(painter), files));
    };
    shell.wait_for<paint::SharedPainter>(show, paint::live_painter_for, artwork);
}

}  // namespace tetris::ui
