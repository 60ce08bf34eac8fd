// A try at a lesson, a drill or a painting puzzle, or at tracing a script.

#include <random>

#include "art/trace.hpp"
#include "bot/lesson_solver.hpp"
#include "game/lesson_run.hpp"
#include "io/lesson_file.hpp"
#include "ui/play/game_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

/// Calls `then` with the lesson as it is to be tried. A drill is dealt a queue first, which takes a search.
void with_dealt(Shell& shell, const Lesson& lesson, const std::function<void(Lesson)>& then) {
    if (!lesson.is_drill()) return then(lesson);
    shell.wait_for<Lesson>(then, bot::dealt_lesson, lesson, std::uint64_t{std::random_device()()});
}

class LessonScreen : public GameScreen {
public:
    /// With no `file`, no progress is kept.
    LessonScreen(Shell& shell, Lesson lesson, const Lesson& dealt, fs::path file)
        : GameScreen(shell, {}), lesson_(std::move(lesson)), file_(std::move(file)), solving_(shell.jobs) {
        if (lesson_.picture) target_ = picture_of(*lesson_.picture, palette());
        aim_ = cropped(target_);
        const std::vector<fs::path> all = all_lesson_files(shell.folders);
        place_ = static_cast<std::size_t>(std::ranges::find(all, file_) - all.begin());
        if (place_ + 1 < all.size()) next_ = all[place_ + 1];
        start(dealt);
    }

    void update(Milliseconds passed) override {
        GameScreen::update(passed);
        if (const std::optional<std::vector<bot::LessonMove>> moves = solving_.take()) {
            if (!moves->empty()) move_ = moves->front();
        }
        advise();
    }

    bool on_press(const Press& press) override {
        const bool was_used = GameScreen::on_press(press);
        // A soft drop makes no event, but changes the keys that are left to press.
        advise();
        return was_used;
    }

    [[nodiscard]] Card card() const override {
        if (is_paused()) return GameScreen::card();
        Card card{.title = run_->is_done() ? tr("Well done!") : tr("Not yet"),
                  .remark = remark(),
                  .is_triumph = run_->is_done()};
        if (run_->is_done()) card.stars = run_->stars();
        card.figures = {{tr("Pieces"), with_commas(run_->state().placed())},
                        {tr("Par"), with_commas(lesson_.par)},
                        {tr("Hints used"), with_commas(run_->hints())}};
        if (takes_back_misses()) card.figures.push_back({tr("Misses"), with_commas(run_->misses())});
        if (is_trace()) card.figures.push_back({tr("Time"), clock_text(time_taken(), true)});
        if (const LessonRecord kept = record(); !kept.recent.empty())
            card.figures.push_back(
                {tr("Success rate"), fmt::format("{}%", 100 * kept.recent_successes() / std::ssize(kept.recent))});
        return card;
    }

private:
    [[nodiscard]] bool is_trace() const { return file_.empty(); }
    [[nodiscard]] bool takes_back_misses() const { return lesson_.goal.fills_outlines || lesson_.goal.needs_finesse; }
    [[nodiscard]] Palette palette() const { return lesson_.palette.value_or(play_palette); }
    [[nodiscard]] Milliseconds time_taken() const {
        return loop_->time_played() - first_move_at_.value_or(loop_->time_played());
    }
    [[nodiscard]] bool is_well_begun() const override { return is_trace() && GameScreen::is_well_begun(); }

    [[nodiscard]] LessonRecord record() const { return shell_.progress.record_of(lesson_key(file_)); }

    [[nodiscard]] std::string remark() const {
        if (!run_->is_done()) return tr("The goal was not reached");
        if (run_->hints() > 0) return tr("A star more with no hint");
        if (run_->stars() == most_stars) return "";
        return run_->misses() > 0 ? tr("A star more with no miss") : tr("A star more within the par");
    }

    [[nodiscard]] std::optional<double> scenery_stage() const override {
        if (lesson_.palette) return std::nullopt;
        return scenery_stage_of(
            place_, run_->is_done() ? lesson_.par : std::min(run_->state().placed(), lesson_.par - 1), lesson_.par);
    }

    void start(const Lesson& dealt) {
        Setup setup = dealt.setup();
        setup.handling = shell_.settings().handling();
        begin(GameLoop(Series(setup)));
        run_.emplace(dealt, *loop_);
        first_move_at_.reset();
        is_try_counted_ = false;
        begin_turn();
    }

    void restart() override {
        if (run_->state().placed() > 0) keep_result();
        with_dealt(shell_, lesson_, [this](const Lesson& dealt) { start(dealt); });
    }

    void begin_turn() {
        solving_.cancel();
        move_.reset();
        is_hinting_ = false;
        if (lesson_.help == Lesson::Help::keys) look_for_move();
        advise();
    }

    void look_for_move() {
        is_hinting_ = true;
        move_.reset();
        solving_.start(bot::solve_lesson, run_->state(), game().position());
    }

    void give_hint() {
        if (is_paused()) resume();
        if (is_hinting_) return;
        run_->note_hint();
        look_for_move();
    }

    void undo() {
        run_->undo();
        if (!is_under_way()) resume();
        view_ = {};
        begin_turn();
    }

    void on_event(const Event& event) override {
        if (!first_move_at_) first_move_at_ = loop_->time_played();
        run_->on_event(event);
        if (event.kind == Event::Kind::held && is_hinting_) look_for_move();
        if (event.kind != Event::Kind::locked) return;
        if (run_->miss()) {
            view_ = {};
            shell_.speaker.play(Sound::warning);
        }
        if (!loop_->is_over()) begin_turn();
    }

    void on_over() override {
        if (loop_->is_over()) keep_result();
    }

    void keep_result() {
        if (is_trace() || !(run_->is_done() || lesson_.is_drill())) return;
        LessonRecord& kept = shell_.progress.lessons[lesson_key(file_)];
        kept.stars = std::max(kept.stars, run_->stars());
        if (lesson_.is_drill() && !std::exchange(is_try_counted_, true))
            kept.add_try(run_->is_done() && run_->hints() + run_->undos() == 0);
        shell_.keep_progress();
    }

    /// An outline that the piece in play could lie in now.
    [[nodiscard]] const Outline* outline_for_piece() const {
        const Stack& stack = game().field().stack();
        for (const Outline& outline : run_->state().open_outlines()) {
            if (outline.block.type == game().piece().type && stack.fits(outline.cells) &&
                stack.drop_distance(outline.cells) == 0)
                return &outline;
        }
        return nullptr;
    }

    [[nodiscard]] std::string hint_words() const {
        const Position& position = game().position();
        if (move_ && move_->type != position.piece().type) return tr("Hold this piece.");
        std::optional<Route> route = move_ ? bot::route_for(*move_, position) : std::nullopt;
        if (!route) return tr("There is no known way from here. Undo.");
        route->push_back({Button::hard_drop});
        return tr("Press: {0}", presses_text(*route));
    }

    void advise() {
        tip_ = {.type = game().piece().type};
        if (const Outline* const outline = outline_for_piece();
            outline != nullptr && lesson_.help != Lesson::Help::none)
            tip_.place = outline->cells;
        if (move_) tip_ = {move_->cells, "", move_->type};
        const std::optional<LessonRun::Miss>& miss = run_->miss();
        if (is_hinting_) {
            if (!solving_.is_busy()) tip_.words = hint_words();
        } else if (miss) {
            tip_.words =
                miss->is_finesse_fault ? finesse_advice(game().rules(), miss->piece) : tr("A miss. Try again.");
        } else if (run_->state().has_strayed() && lesson_.help != Lesson::Help::none) {
            tip_.words = tr("That left the outlines. Undo, or go your own way.");
        }
    }

    std::vector<MenuItem> menu_items() override {
        const MenuItem leave{tr("Leave"), [this] { shell_.close(); }};
        const MenuItem take_back{tr("Undo"), [this] { undo(); }};
        const MenuItem again{lesson_.is_drill() ? tr("Another bag") : tr("Try again"), [this] { restart(); }};
        if (is_paused())
            return {
                {tr("Resume"), [this] { resume(); }}, {tr("Hint"), [this] { give_hint(); }}, take_back, again, leave};
        if (!run_->is_done()) return {again, take_back, leave};
        std::vector items{again, leave};
        const auto place = items.begin() + (lesson_.is_drill() ? 1 : 0);
        if (!next_.empty()) {
            items.insert(place,
                         {tr("Next lesson"), going_on([next = next_](Shell& shell) { open_lesson(shell, next); })});
        } else if (lesson_.goal.paints_picture) {
            items.insert(place, {tr("Paint along"), going_on(open_along_gallery)});
        }
        return items;
    }

    [[nodiscard]] std::vector<GameFigure> figures() const {
        std::vector<GameFigure> figures{{tr("PIECES"), with_commas(run_->state().placed())},
                                        {tr("PAR"), with_commas(lesson_.par)}};
        if (lesson_.goal.lines > 0)
            figures.push_back({tr("LINES"), fmt::format("{} / {}", game().tally().lines, lesson_.goal.lines)});
        if (takes_back_misses()) figures.push_back({tr("MISSES"), with_commas(run_->misses())});
        if (is_trace()) figures.push_back({tr("TIME"), clock_text(time_taken())});
        if (const LessonRecord kept = record(); !kept.recent.empty())
            figures.push_back({tr("SUCCESS"), fmt::format("{} / {}", kept.recent_successes(), kept.recent.size())});
        return figures;
    }

    /// The title and the text, cut from the top of `area`.
    void draw_brief(Frame& frame, Rect& area) const {
        const bool is_upright = frame.is_upright();
        const int width = std::min(area.w - frame.px(12), frame.px(820));
        const TextStyle style{is_upright ? 13 : 16, frame.theme().text};
        const int margin = frame.px(is_upright ? 6 : 10);
        const int title_height = frame.px(is_upright ? 20 : 28);
        const int text_height = std::min(area.h / 4, frame.wrapped(lesson_.text, style, width - 4 * margin).height());
        area.cut_top(margin / 2);
        Rect box = area.cut_top(title_height + text_height + 2 * margin);
        area.cut_top(margin / 2);
        box = box.centred(width, box.h);
        frame.rounded(box, frame.theme().panel);
        box = box.inset(2 * margin, margin);
        frame.text(box.cut_top(title_height), lesson_.title, {is_upright ? 16 : 21, frame.theme().accent});
        frame.excerpt(box, lesson_.text, style);
    }

    void draw_outlines(Frame& frame, const FieldView& field, Color well) const {
        if (lesson_.goal.paints_picture) draw_faintly(frame.canvas(), field, target_, well);
        if (lesson_.help == Lesson::Help::none) return;
        for (const auto& [block, cells] : run_->state().open_outlines()) {
            const Color faint = mix(well, field.color_of(block), 50);
            field.draw_ghost(cells, faint);
            draw_dots(frame, field, cells, faint);
        }
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        draw_brief(frame, area);
        const FieldView field = view_.first_seat().draw(
            frame, area, loop_->match(), look(),
            {.note = tip_.words,
             .figures = figures(),
             .pieces_coming = run_->state().coming(game().position()),
             .aim = lesson_.picture ? &aim_ : nullptr,
             .backdrop = lesson_.background,
             .marks_hold = move_ && move_->type != game().piece().type,
             .draw_under = [&](const FieldView& view, Color well) { draw_outlines(frame, view, well); }});
        const RotationSystem& rotation = *game().rules().rotation;
        // A script may give a piece a colour of its own.
        if (const Outline* const outline = outline_for_piece(); outline != nullptr && outline->block.own_color)
            field.draw_cells(rotation.cells(game().piece()), outline->block);
        if (run_->miss() && !run_->miss()->is_finesse_fault)
            field.draw_ghost(rotation.cells(run_->miss()->piece), fault_color);
        draw_tip(frame, field, tip_, palette(),
                 lesson_.background ? Theme(*lesson_.background).text : frame.theme().text);
        return {field.rect()};
    }

    void draw_boards(Frame& frame, Rect area) override {
        if (!lesson_.picture || !run_->is_done()) return GameScreen::draw_boards(frame, area);
        draw_framed_picture(frame, area, lesson_.title, aim_, lesson_.background.value_or(default_art_background));
    }

    std::vector<Hint> game_hints() override {
        if (!is_under_way()) return {};
        std::vector<Hint> hints = steering_hints();
        hints.push_back(shortcut(SDLK_h, tr("Hint"), [this] { give_hint(); }));
        hints.back().begins_line = true;
        hints.push_back(shortcut(SDLK_BACKSPACE, tr("Undo"), [this] { undo(); }));
        hints.push_back(restart_hint());
        return hints;
    }

    Lesson lesson_;  ///< Before it is dealt.
    fs::path file_;
    std::size_t place_ = 0;  ///< On the list of lessons.
    fs::path next_;          ///< Empty if it is the last, or on no list.
    Picture target_;         ///< Its picture, on the whole field.
    Picture aim_;            ///< The same, cropped.
    std::optional<LessonRun> run_;
    Job<std::vector<bot::LessonMove>> solving_;
    std::optional<bot::LessonMove> move_;
    bool is_hinting_ = false;  ///< For the piece in play.
    bool is_try_counted_ = false;
    std::optional<Milliseconds> first_move_at_;
};

void open_screen_for(Shell& shell, const Lesson& lesson, const fs::path& file) {
    with_dealt(shell, lesson, [&shell, lesson, file](const Lesson& dealt) {
        shell.open(std::make_unique<LessonScreen>(shell, lesson, dealt, file));
    });
}

}  // namespace

void open_lesson(Shell& shell, const fs::path& file) {
    std::vector<std::string> warnings;
    open_screen_for(shell, load_lesson(file, warnings), file);
    shell.messages.complain(warnings);
}

void open_trace(Shell& shell, const Artwork& artwork) { open_screen_for(shell, tracing_lesson(artwork), {}); }

}  // namespace tetris::ui
