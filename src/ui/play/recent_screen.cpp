// The latest games of every kind, ranked or not. Choosing one plays its replay.

#include "draw/series_view.hpp"
#include "io/game_archive.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

using RecentGames = std::vector<GameArchive::Recent>;

class RecentScreen : public Screen {
public:
    explicit RecentScreen(Shell& shell) : shell_(shell), reading_(shell.jobs.nearby()) {
        reading_.start([](const GameArchive& archive) { return archive.recent_games(); },
                       GameArchive(shell.folders.user));
    }

    void update(Milliseconds /*passed*/) override {
        shell_.messages.attempt([this] {
            if (std::optional<RecentGames> games = reading_.take()) games_ = std::move(*games);
        });
    }

    std::optional<Milliseconds> next_update() override {
        return reading_.is_busy() ? std::optional(Milliseconds(20)) : std::nullopt;
    }

    void draw(Frame& frame, Rect area) override {
        Rect page = area.centred(std::min(area.w - frame.px(24), frame.px(640)), area.h);
        draw_heading(frame, page, tr("Recent games"));
        const std::vector<MenuItem> all = items();
        if (!all.empty()) {
            draw_help(frame, page.cut_bottom(frame.px(34)), menu_.selected_item(all).help, Align::centre);
            menu_.draw(frame, page, all);
        } else if (!reading_.is_busy()) {
            frame.text(page.cut_top(frame.px(200)), tr("No games yet"), {18, frame.theme().muted, Align::centre});
        }
    }

    std::vector<Hint> hints() override {
        return {{{Arrow::up, Arrow::down}, tr("Choose")},
                shell_.controls.accept_hint(tr("Watch replay")),
                shell_.back_hint()};
    }

    void on_navigate(Navigation navigation) override {
        navigation == Navigation::back ? shell_.close() : menu_.navigate(items(), navigation);
    }

private:
    std::vector<MenuItem> items() {
        std::vector<MenuItem> items;
        for (const GameArchive::Recent& game : games_) {
            const Setup& setup = game.setup;
            // A replay's own figures are only those of its first round.
            const bool has_rounds = setup.seats() == 2;
            items.push_back({has_rounds ? tr("{0}, against {1}", setup.title(), seat_name(setup, 1)) : setup.title(),
                             [this, file = game.file] { open_file(shell_, file); }, game.when,
                             has_rounds ? "" : with_commas(game.score) + "  ·  " + clock_text(game.duration)});
        }
        return items;
    }

    Shell& shell_;
    Job<RecentGames> reading_;
    RecentGames games_;
    Menu menu_;
};

}  // namespace

void open_recent_games(Shell& shell) { shell.open(std::make_unique<RecentScreen>(shell)); }

}  // namespace tetris::ui
