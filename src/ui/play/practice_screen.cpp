#include "ui/play/practice_screen.hpp"

#include <algorithm>
#include <cmath>

#include <SDL_clipboard.h>

#include "bot/opponents.hpp"
#include "game/palette.hpp"
#include "io/deal_text.hpp"
#include "io/fumen/games.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

PracticeScreen::PracticeScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker,
                               const Preferences& preferences, GameArchive archive, PracticeRequest request,
                               OnResult on_result)
    : shell_(shell),
      messages_(messages),
      controls_(controls),
      speaker_(speaker),
      settings_(preferences.settings),
      archive_(std::move(archive)),
      on_result_(std::move(on_result)),
      series_(bot::new_series(with_room_for(request.pages, preferences.new_game(request.setup)), false)),
      start_(std::move(request.start)) {
    // Someone who has chosen how fast pieces fall wants them to.
    if (!request.setup.changes.drop_interval_ms) edit({Edit::Kind::gravity_off});
    if (start_) arrange(*start_);
    if (request.pages.empty()) {
        coach_.show({.words = tr("Draw on the field with the mouse.")});
    } else {
        show_pages(std::move(request.pages));
    }
    if (!start_) restore_board();
}

void PracticeScreen::restore_board() {
    std::vector<std::string> problems;
    const std::optional<Arrangement> board = archive_.kept_board(game().rules(), problems);
    messages_.complain(problems);
    if (!board || board->field.stack().height() == 0) return;
    arrange(*board);
    is_board_restored_ = true;
    coach_.show({.words = tr("Your last board is back. Restart empties it.")});
}

void PracticeScreen::edit(const Edit& edit) {
    series_.match().apply(edit);
    view_ = {};
    coach_.show({});
}

void PracticeScreen::arrange(Arrangement arrangement) {
    const Rules& rules = game().rules();
    std::vector<Tetromino>& queue = arrangement.queue;
    if (!rules.rotation->fits(arrangement.field.stack(), rules.spawn(queue.empty() ? game().piece().type : queue[0]))) {
        messages_.complain({tr("That would leave the piece no room to appear")});
        return;
    }
    // Pieces that are coming anyway would otherwise come twice.
    if (queue == game().position().arrangement(static_cast<int>(queue.size()) - 1).queue) queue.clear();
    edit({Edit::Kind::arrange, std::move(arrangement)});
}

void PracticeScreen::update(Milliseconds passed) {
    view_.update(passed);
    coach_.update();
    if (stroke_) return;
    series_.advance_to(series_.now() + passed);
    react();
}

std::optional<Milliseconds> PracticeScreen::next_update() {
    const std::optional<Milliseconds> change = stroke_ ? std::nullopt : series_.next_change();
    return earliest(earliest(view_.next_update(), coach_.next_update()),
                    change ? std::optional(*change - series_.now()) : std::nullopt);
}

void PracticeScreen::react() {
    const std::vector<Event> events = series_.take_events(0);
    for (const Event& event : events) {
        view_.on_event(event, series_.match(), settings_.look());
        speaker_.play(event, game());
        if (event.kind != Event::Kind::locked) continue;
        coach_.show({});
        if (!event.is_finesse_fault) continue;
        if (retries_faults_) {
            edit({Edit::Kind::undo});
            speaker_.play(Sound::warning);
        }
        coach_.correct(game().rules(), event.piece, retries_faults_);
    }
    if (series_.over()) report();
}

void PracticeScreen::report() {
    if (const OnResult on_result = std::exchange(on_result_, nullptr)) on_result(result_of(series_));
}

void PracticeScreen::on_close() {
    on_drag_end();
    report();
    std::vector<std::string> problems;
    if (game().tally().pieces > 0 || has_drawn_) archive_.file(series_, std::nullopt, problems);
    const bool is_empty = game().field().stack().height() == 0;
    if ((is_board_restored_ || (has_drawn_ && !is_empty)) && archive_.keep_board(series_.match(), problems) &&
        !is_empty) {
        messages_.tell(tr("Your board is kept, and comes back when you open Practice"));
    }
    messages_.complain(problems);
}

void PracticeScreen::show_pages(std::vector<FumenPage> pages) {
    if (with_room_for(pages, series_.setup()) != series_.setup()) {
        // A game keeps the size of its field, so the fumen gets one of its own, and this one waits under it.
        open_practice(shell_, {.setup = {.rule_set = series_.setup().rule_set, .mode = Mode("practice")},
                               .pages = std::move(pages)});
        return;
    }
    pages_ = std::move(pages);
    shows_comment_ = false;
    show_page(0);
}

void PracticeScreen::show_page(int page) {
    page = std::clamp(page, 0, static_cast<int>(pages_.size()) - 1);
    const FumenPage& shown = pages_[page];
    start_ = arrangement_of(shown, game().rules());
    arrange(*start_);
    page_ = page;
    comment_size_ = 18;
    coach_.show({shown.piece, page_words()});
}

std::string PracticeScreen::page_words() const {
    return tr("Page {0} of {1}. {2}", page_ + 1, pages_.size(), pages_[page_].comment);
}

void PracticeScreen::ask_for_queue() {
    const Arrangement now = game().position().arrangement(game().rules().preview);
    ask(shell_, tr("The pieces to come, such as TIOLJSZ"), text_of_deal(now.queue),
        [this](const std::string& text) { arrange({game().field(), game().position().held(), parse_pieces(text)}); });
}

void PracticeScreen::copy() {
    if (SDL_SetClipboardText(fumen_of(game().position()).c_str()) != 0) throw Error(SDL_GetError());
    messages_.tell(tr("The field has been copied as a fumen"));
}

void PracticeScreen::paste() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    show_pages(parse_fumen(text.get()));
}

void PracticeScreen::drag(const FieldView& field, const Pointer& pointer) {
    const auto cells = [&](int pixels) { return static_cast<int>(std::floor(1.0 * pixels / field.cell_size())); };
    const Point cell{cells(pointer.at.x - field.rect().x), cells(field.rect().bottom() - 1 - pointer.at.y)};
    if (!stroke_) {
        stroke_.emplace(game().field(), game().rules().visible_rows, cell,
                        pointer.right_button || game().field().stack().filled(cell));
    }
    stroke_->move_to(cell);
}

void PracticeScreen::on_drag_end() {
    const std::optional<FieldStroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke || stroke->field() == game().field()) return;
    arrange({stroke->field(), game().position().held()});
    has_drawn_ = true;
}

void PracticeScreen::on_input_lost() {
    on_drag_end();
    series_.match().release_all_buttons();
    had_gravity_ = game().has_gravity();
    if (had_gravity_) edit({Edit::Kind::gravity_off});
}

void PracticeScreen::on_return() {
    if (had_gravity_) edit({Edit::Kind::gravity_on});
}

bool PracticeScreen::on_press(const Press& press) {
    const std::optional<std::size_t> action = controls_.action_of(press);
    if (stroke_ && press.down) return true;
    if (!action || (press.control && press.down)) return false;
    const bool is_controller = press.source == Press::Source::controller;
    if (action == pause_action && !is_controller) return false;
    if (press.down && !press.repeat) {
        shows_comment_ = false;
        // A controller has two buttons to spare.
        if (action == pause_action) shell_.close();
        if (action == restart_action && is_controller) edit({Edit::Kind::undo});
        if (action == restart_action && !is_controller)
            arrange(start_.value_or(Arrangement{game().rules().empty_field()}));
    }
    for (const Input& input : controls_.inputs_for(press, {})) series_.apply(0, input);
    react();
    return true;
}

void PracticeScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back && !std::exchange(shows_comment_, false)) shell_.close();
}

void PracticeScreen::draw(Frame& frame, Rect area) {
    std::optional<FullRows> drawn;
    if (stroke_) drawn = {stroke_->field()};
    const FieldView field = view_.draw(frame, area, series_.match(), settings_.look(),
                                       {.full_rows = drawn ? &*drawn : nullptr, .note = tip().words});
    if (const std::optional<FumenPiece>& place = tip().place) {
        for (const Point cell : place->cells) frame.fill(field.cell_rect(cell), play_palette[place->type], 40);
        field.draw_ghost(place->cells, frame.theme().text);
    }
    const Rect well = field.rect().cut_bottom(game().rules().visible_rows * field.cell_size());
    frame.add({.rect = well, .on_drag = [this, field](const Pointer& pointer) { drag(field, pointer); }});
    if (series_.over()) draw_band(frame, field.rect(), tr("Finished"), frame.theme().text);
    if (shows_comment_) draw_comment(frame, area);
}

void PracticeScreen::draw_comment(Frame& frame, Rect area) {
    const Rect sheet = area.inset(frame.px(12), frame.px(12));
    frame.rounded(sheet, frame.theme().panel);
    frame.add({.rect = sheet, .on_click = [this] { shows_comment_ = false; }});
    Rect column = sheet.inset(frame.px(16), frame.px(12));
    const auto style = [&] { return TextStyle{comment_size_, frame.theme().text}; };
    while (comment_size_ > 8 && frame.wrapped(page_words(), style(), column.w).height() > column.h) --comment_size_;
    frame.excerpt(column, page_words(), style());
}

std::vector<Hint> PracticeScreen::hints() {
    const auto editing = [this](Edit::Kind kind) { return [this, kind] { edit({kind}); }; };
    const auto attempting = [this](const std::function<void()>& job) {
        return [this, job] { messages_.attempt(job); };
    };
    const bool has_gravity = game().has_gravity();
    std::vector<Hint> hints{control_shortcut(SDLK_z, tr("Undo"), editing(Edit::Kind::undo)),
                            control_shortcut(SDLK_y, tr("Redo"), editing(Edit::Kind::redo)),
                            shortcut(SDLK_b, tr("Bot's move"), [this] { coach_.ask_bot(game().history()->now()); }),
                            shortcut(SDLK_q, tr("Queue"), [this] { ask_for_queue(); }),
                            shortcut(SDLK_g, has_gravity ? tr("Gravity: on") : tr("Gravity: off"),
                                     editing(has_gravity ? Edit::Kind::gravity_off : Edit::Kind::gravity_on)),
                            shortcut(SDLK_f, retries_faults_ ? tr("Retry faults: on") : tr("Retry faults: off"),
                                     [this] { retries_faults_ = !retries_faults_; }),
                            control_shortcut(SDLK_c, tr("Copy fumen"), attempting([this] { copy(); })),
                            control_shortcut(SDLK_v, tr("Paste fumen"), attempting([this] { paste(); }))};
    hints.end()[-2].begins_line = true;
    if (pages_.size() > 1) {
        hints.push_back(shortcut(SDLK_PAGEUP, tr("Earlier"), attempting([this] { show_page(page_ - 1); })));
        hints.push_back(shortcut(SDLK_PAGEDOWN, tr("Later"), attempting([this] { show_page(page_ + 1); })));
    }
    if (std::ranges::any_of(pages_, [](const FumenPage& page) { return !page.comment.empty(); })) {
        hints.push_back(shortcut(SDLK_m, tr("Comment"), [this] { shows_comment_ = !shows_comment_; }));
    }
    const bool is_controller = controls_.source() == Press::Source::controller;
    hints.push_back(controls_.hint(restart_action));
    if (is_controller) hints.back().label = tr("Undo");
    hints.push_back(shell_.back_hint());
    if (shows_comment_) hints.back().action = [this] { shows_comment_ = false; };
    if (is_controller) hints.back().caps = controls_.hint(pause_action).caps;
    return hints;
}

}  // namespace tetris::ui
