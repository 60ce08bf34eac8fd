// A game with no stakes, in which the field, the pieces and the past can all be changed.

#include <cmath>

#include "bot/bot.hpp"
#include "io/deal_text.hpp"
#include "io/fumen/games.hpp"
#include "io/game_archive.hpp"
#include "media/host.hpp"
#include "ui/links.hpp"
#include "ui/open_link.hpp"
#include "ui/play/clear_guide.hpp"
#include "ui/play/field_stroke.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/practice_request.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

Tip bots_tip(const Suggestion& suggestion, const Rules& rules) {
    if (!suggestion.landing) return {.words = tr("The bot finds no move.")};
    const bool holds = !suggestion.route.empty() && suggestion.route.front() == Button::hold;
    const std::string plain = holds ? tr("The bot would hold, and play this.") : tr("The bot would play this.");
    const std::string spun =
        holds ? tr("The bot would hold, and spin it in here.") : tr("The bot would spin it in here.");
    return {rules.rotation->cells(*suggestion.landing), suggestion.spin == Spin::none ? plain : spun,
            suggestion.landing->type};
}

class PracticeScreen : public GameScreen {
public:
    PracticeScreen(Shell& shell, PracticeRequest request)
        // Taking over from a replay must not pass for the end of the run that was asked for.
        : GameScreen(shell, {.kind = Kind::relaxed, .clock_tick = std::chrono::hours(1)},
                     request.start ? nullptr : shell.on_result),
          start_(std::move(request.start)) {
        // Someone who has chosen how fast pieces fall wants them to.
        start(with_room_for(request.pages, shell.preferences.new_game(request.setup)),
              request.setup.changes.drop_interval_ms.has_value());
        const bool is_touched = shell.controls.source() == Press::Source::touch;
        tip_.words = is_touched ? tr("Draw on the field with a finger.") : tr("Draw on the field with the mouse.");
        if (!request.pages.empty()) show_pages(std::move(request.pages));
        if (!start_) restore_board();
    }

    void update(Milliseconds passed) override {
        GameScreen::update(stroke_ ? Milliseconds() : passed);
        if (const auto suggestion = bot_ ? bot_->poll() : std::nullopt) tip_ = bots_tip(*suggestion, game().rules());
        if (guide_ && guide_->update()) tip_ = guide_->tip(game().position());
    }

    [[nodiscard]] bool is_under_way() const override { return GameScreen::is_under_way() && game().has_gravity(); }

    bool on_press(const Press& press) override {
        if (stroke_ && press.down) return true;
        const std::optional<std::size_t> action = shell_.controls.action_of(press);
        const bool is_new = press.down && !press.repeat;
        if (shows_comment_ && is_new && (action || press.key == SDLK_ESCAPE)) {
            shows_comment_ = false;
            if (press.key == SDLK_ESCAPE) return true;
        }
        // A controller has no other button to spare for undoing.
        if (action != restart_action || press.source != Press::Source::controller) return GameScreen::on_press(press);
        if (is_new) undo();
        return true;
    }

    void on_drag_end() override {
        const std::optional<FieldStroke> stroke = std::exchange(stroke_, std::nullopt);
        if (!stroke || stroke->field() == game().field()) return;
        arrange({stroke->field(), game().position().held()});
        has_drawn_ = true;
    }

    void on_input_lost() override {
        on_drag_end();
        GameScreen::on_input_lost();
    }

    void on_return() override {
        if (is_paused()) resume();
    }

    void on_close() override {
        on_drag_end();
        GameScreen::on_close();
        if (before_restart_) file_replay(*before_restart_);
        file_replay(loop_->series());
        const bool is_empty = game().field().stack().height() == 0;
        if (!is_board_restored_ && (!has_drawn_ || is_empty)) return;
        const auto tell = [is_empty, &messages = shell_.messages](bool /*done*/) {
            if (!is_empty) messages.tell(tr("Your board is kept, and comes back when you open Practice"));
        };
        const auto keep = [](const GameArchive& archive, const Setup& setup, const Arrangement& board) {
            archive.keep_board(setup, board);
            return true;
        };
        shell_.add_chore<bool>(tell, keep, GameArchive(shell_.folders.user), loop_->series().setup(),
                               game().position().arrangement(game().rules().preview));
    }

private:
    void start(const Setup& setup, bool has_gravity) {
        begin(GameLoop(Series(setup)));
        clear_tip();
        if (!has_gravity) edit({Edit::Kind::gravity_off});
        if (start_) arrange(*start_);
        steps_at_start_ = game().history()->steps_to_undo();
    }

    [[nodiscard]] bool is_untouched() const { return game().history()->steps_to_undo() <= steps_at_start_; }
    [[nodiscard]] bool is_well_begun() const override { return false; }

    /// A new game, with a fresh bag and no score. The one before it is kept, so that an undo can bring it back.
    void restart() override {
        if (!is_untouched()) {
            if (before_restart_) file_replay(*before_restart_);
            before_restart_ = loop_->series();
        }
        Setup setup = loop_->series().setup();
        setup.seed = shell_.preferences.new_game(setup).seed;
        start(setup, game().has_gravity());
        if (!pages_.empty()) show_page_tip();
    }

    void undo() {
        if (before_restart_ && is_untouched()) {
            begin(GameLoop(*std::exchange(before_restart_, std::nullopt)));
            steps_at_start_ = 0;
        } else {
            loop_->undo();
        }
        view_ = {};
        clear_tip();
    }

    void file_replay(const Series& series) {
        if (series.match().game().tally().pieces == 0 && !has_drawn_) return;
        const auto tell = [&messages = shell_.messages](const GameArchive::Filed& filed) {
            messages.complain(filed.problems);
        };
        shell_.add_chore<GameArchive::Filed>(tell, file_in_archive, GameArchive(shell_.folders.user), series.record(),
                                             std::optional<HighScore>());
    }

    void restore_board() {
        std::vector<std::string> problems;
        const std::optional<Arrangement> board = GameArchive(shell_.folders.user).kept_board(game().rules(), problems);
        shell_.messages.complain(problems);
        if (!board || board->field.stack().height() == 0) return;
        arrange(*board);
        is_board_restored_ = true;
        tip_.words = tr("Your last board is back. Restart empties it.");
    }

    void clear_tip() {
        tip_ = {};
        bot_.reset();
        guide_.reset();
    }

    void edit(const Edit& edit) {
        loop_->apply(edit);
        view_ = {};
        clear_tip();
    }

    void arrange(Arrangement arrangement) {
        const Rules& rules = game().rules();
        std::vector<Tetromino>& queue = arrangement.queue;
        if (!rules.rotation->fits(arrangement.field.stack(),
                                  rules.spawn(queue.empty() ? game().piece().type : queue[0]))) {
            shell_.messages.complain({tr("That would leave the piece no room to appear")});
            return;
        }
        // Pieces that are coming anyway would otherwise come twice.
        if (queue == game().position().arrangement(static_cast<int>(queue.size()) - 1).queue) queue.clear();
        edit({Edit::Kind::arrange, std::move(arrangement)});
    }

    void on_event(const Event& event) override {
        const bool is_lock = event.kind == Event::Kind::locked;
        if (guide_ && (is_lock ? guide_->on_lock(game().rules().rotation->cells(event.piece))
                               : event.kind == Event::Kind::held)) {
            tip_ = guide_->tip(game().position());
            return;
        }
        if (!is_lock) return;
        clear_tip();
        if (!event.is_finesse_fault) return;
        if (retries_faults_) {
            undo();
            shell_.speaker.play(Sound::warning);
            tip_ = {.place = game().rules().rotation->cells(event.piece), .type = event.piece.type};
        }
        tip_.words = finesse_advice(game().rules(), event.piece);
    }

    void toggle_guide() {
        const bool was_on = guide_.has_value();
        clear_tip();
        if (!was_on) tip_ = guide_.emplace(shell_.jobs, game().position()).tip(game().position());
    }

    void ask_bot() {
        guide_.reset();
        bot_.emplace(shell_.jobs, bot::Skill{bot::style_for(game().rules())});
        bot_->ask(game().history()->now());
    }

    void show_pages(std::vector<FumenPage> pages) {
        const Setup& setup = loop_->series().setup();
        if (with_room_for(pages, setup) != setup) {
            // A game keeps the size of its field, so the fumen gets one of its own, and this one waits under it.
            open_practice(shell_,
                          {.setup = {.rule_set = setup.rule_set, .mode = setup.mode}, .pages = std::move(pages)});
            return;
        }
        pages_ = std::move(pages);
        shows_comment_ = false;
        show_page(0);
    }

    void show_page(int page) {
        page_ = std::clamp(page, 0, static_cast<int>(pages_.size()) - 1);
        start_ = arrangement_of(std::span(pages_).subspan(page_), game().rules());
        arrange(*start_);
        show_page_tip();
    }

    void show_page_tip() {
        comment_size_ = 18;
        tip_ = {.words = page_words()};
        if (const std::optional<FumenPiece>& piece = pages_[page_].piece)
            tip_ = {piece->cells, page_words(), piece->type};
    }

    [[nodiscard]] std::string page_words() const {
        return tr("Page {0} of {1}. {2}", page_ + 1, pages_.size(), pages_[page_].comment);
    }

    void ask_for_queue() {
        const Arrangement now = game().position().arrangement(game().rules().preview);
        ask(shell_, tr("The pieces to come, such as TIOLJSZ"), text_of_deal(now.queue),
            [this](const std::string& text) {
                arrange({game().field(), game().position().held(), parse_pieces(text)});
            });
    }

    void copy() {
        host().set_clipboard(fumen_of(game().position()));
        shell_.messages.tell(tr("The field has been copied as a fumen"));
    }

    void paste() {
        const std::string text = host().clipboard();
        is_link(text) ? open_link(shell_, text) : show_pages(parse_fumen(text));
    }

    [[nodiscard]] SentBoard board() const {
        // The handling is this player's own.
        const Setup& setup = loop_->series().setup();
        return {{.rule_set = setup.rule_set,
                 .mode = setup.mode,
                 .contest_level = setup.contest_level,
                 .changes = setup.changes},
                game().position().arrangement(game().rules().preview)};
    }

    void drag(const FieldView& field, const Pointer& pointer) {
        const auto cells = [&](int pixels) { return static_cast<int>(std::floor(1.0 * pixels / field.cell_size())); };
        const Point cell{cells(pointer.at.x - field.rect().x), cells(field.rect().bottom() - 1 - pointer.at.y)};
        if (!stroke_) {
            stroke_.emplace(game().field(), game().rules().visible_rows, cell,
                            pointer.right_button || game().field().stack().filled(cell));
        }
        stroke_->move_to(cell);
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        std::optional<FullRows> drawn;
        if (stroke_) drawn = {stroke_->field()};
        const FieldView field = view_.first_seat().draw(frame, area, loop_->match(), look(),
                                                        {.full_rows = drawn ? &*drawn : nullptr, .note = tip_.words});
        draw_tip(frame, field, tip_, play_palette, frame.theme().text);
        const Rect well = field.rect().cut_bottom(game().rules().visible_rows * field.cell_size());
        frame.add({.rect = well, .on_drag = [this, field](const Pointer& pointer) { drag(field, pointer); }});
        if (loop_->is_over()) draw_band(frame, field.rect(), game(), tr("Finished"), frame.theme().text);
        if (is_paused() && game().has_gravity())
            draw_band(frame, field.rect(), game(), tr("Paused"), frame.theme().text);
        if (shows_comment_) draw_comment(frame, area);
        return {field.rect()};
    }

    /// All of it, over the game: the place beside the field holds only a few lines.
    void draw_comment(Frame& frame, Rect area) {
        const Rect sheet = area.inset(frame.px(12), frame.px(12));
        frame.rounded(sheet, frame.theme().panel);
        frame.add({.rect = sheet, .on_click = [this] { shows_comment_ = false; }});
        Rect column = sheet.inset(frame.px(16), frame.px(12));
        const auto style = [&] { return TextStyle{comment_size_, frame.theme().text}; };
        while (comment_size_ > 8 && frame.wrapped(page_words(), style(), column.w).height() > column.h) --comment_size_;
        frame.excerpt(column, page_words(), style());
    }

    std::vector<Hint> game_hints() override {
        const auto editing = [this](Edit::Kind kind) { return [this, kind] { edit({kind}); }; };
        const auto attempting = [this](const std::function<void()>& job) {
            return [this, job] { shell_.messages.attempt(job); };
        };
        const bool has_gravity = game().has_gravity();
        std::vector<Hint> hints{control_shortcut(SDLK_z, tr("Undo"), [this] { undo(); }),
                                control_shortcut(SDLK_y, tr("Redo"), editing(Edit::Kind::redo)),
                                shortcut(SDLK_b, tr("Bot's move"), [this] { ask_bot(); }),
                                shortcut(SDLK_e, guide_ && guide_->is_searching() ? tr("Cancel") : tr("Perfect clear"),
                                         [this] { toggle_guide(); }),
                                shortcut(SDLK_q, tr("Queue"), [this] { ask_for_queue(); }),
                                shortcut(SDLK_g, has_gravity ? tr("Gravity: on") : tr("Gravity: off"),
                                         editing(has_gravity ? Edit::Kind::gravity_off : Edit::Kind::gravity_on)),
                                shortcut(SDLK_f, retries_faults_ ? tr("Retry faults: on") : tr("Retry faults: off"),
                                         [this] { retries_faults_ = !retries_faults_; }),
                                control_shortcut(SDLK_c, tr("Copy fumen"), attempting([this] { copy(); })),
                                control_shortcut(SDLK_v, tr("Paste fumen"), attempting([this] { paste(); }))};
        hints.end()[-2].begins_line = true;
        offer_link(shell_, hints, [this] { copy_link(shell_, board()); });
        if (pages_.size() > 1) {
            hints.push_back(shortcut(SDLK_PAGEUP, tr("Earlier"), [this] { show_page(page_ - 1); }));
            hints.push_back(shortcut(SDLK_PAGEDOWN, tr("Later"), [this] { show_page(page_ + 1); }));
        }
        if (std::ranges::any_of(pages_, [](const FumenPage& page) { return !page.comment.empty(); })) {
            hints.push_back(shortcut(SDLK_m, tr("Comment"), [this] { shows_comment_ = !shows_comment_; }));
        }
        hints.push_back(restart_hint());
        if (shell_.controls.source() == Press::Source::controller) hints.back() = {hints.back().caps, tr("Undo")};
        return hints;
    }

    std::optional<Arrangement> start_;  ///< What a restart goes back to, if not an empty field.
    std::size_t steps_at_start_ = 0;    ///< Setting that up is not the player's own work.
    std::optional<Series> before_restart_;
    std::optional<bot::Bot> bot_;  ///< While it has been asked about the piece in play.
    std::optional<ClearGuide> guide_;
    std::optional<FieldStroke> stroke_;
    bool has_drawn_ = false;
    bool is_board_restored_ = false;
    bool retries_faults_ = false;
    std::vector<FumenPage> pages_;
    int page_ = 0;
    bool shows_comment_ = false;
    int comment_size_ = 0;  ///< Of its letters, which shrink until all of it fits.
};

}  // namespace

void open_practice(Shell& shell, PracticeRequest request) {
    shell.after_chores([&shell, request = std::move(request)] {
        shell.open(std::make_unique<PracticeScreen>(shell, request), request.way_on);
    });
}

}  // namespace tetris::ui
