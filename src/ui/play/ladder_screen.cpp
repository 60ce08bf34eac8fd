// The opponents of Versus on their steps, with the wins against each, and the choices for a match.

#include "bot/bot.hpp"
#include "draw/field_view.hpp"
#include "draw/pictures.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

class LadderScreen : public Screen {
public:
    explicit LadderScreen(Shell& shell) : shell_(shell) {
        if (game_.opponent.kind == Opponent::Kind::nobody) game_.opponent.kind = Opponent::Kind::bot;
    }

    void draw(Frame& frame, Rect area) override {
        Rect page = area.centred(std::min(area.w - frame.px(16), frame.px(820)), std::min(area.h, frame.px(680)));
        draw_heading(frame, page, tr("Versus"));
        const std::vector<MenuItem> all = items();
        draw_help(frame, page.cut_bottom(frame.px(40)), menu_.selected_item(all).help, Align::centre);
        Rect rows = page.cut_bottom(frame.target(40) * most_rows);
        rows = rows.centred(std::min(rows.w, frame.px(440)), rows.h);
        menu_.draw(frame, rows, all);
        page.cut_bottom(frame.px(16));
        const int width = page.w / Opponent::strongest;
        for (int level = 1; level <= Opponent::strongest; ++level) draw_rung(frame, page.cut_left(width), level);
    }

    std::vector<Hint> hints() override {
        return {{{Arrow::up, Arrow::down}, tr("Choose")},
                {{Arrow::left, Arrow::right}, tr("Change")},
                shell_.controls.accept_hint(tr("Select")),
                shell_.back_hint()};
    }

    void on_navigate(Navigation navigation) override {
        const bool is_sideways = navigation == Navigation::left || navigation == Navigation::right;
        if (navigation == Navigation::back) {
            shell_.close();
        } else if (is_sideways && menu_.selected() == 0) {
            step_opponent(navigation == Navigation::left ? -1 : 1);
        } else {
            menu_.navigate(items(), navigation);
        }
    }

private:
    static constexpr int most_rows = 4;

    [[nodiscard]] bool is_friend() const { return game_.opponent.kind == Opponent::Kind::a_friend; }

    void choose(int number) {
        const int pace = game_.opponent.pace_percent;
        game_.opponent = Opponent::numbered(number);
        game_.opponent.pace_percent = pace;
        shell_.keep_progress();
    }

    void step_opponent(int step) {
        static constexpr std::array numbers{1, 2, 3, 4, 5, Opponent{Opponent::Kind::a_friend}.number()};
        choose(next_among(numbers, game_.opponent.number(), step));
    }

    /// A row that steps `value` through `choices`.
    std::function<void(int)> stepping(int& value, std::span<const int> choices) {
        return [this, &value, choices](int step) {
            value = next_among(choices, value, step);
            shell_.keep_progress();
        };
    }

    std::vector<MenuItem> items() {
        static constexpr std::array lengths{1, 2, 3, 5, 7};
        static constexpr std::array paces{25, 50, 75, 100, 125, 150, 200};
        Opponent& opponent = game_.opponent;
        const OpponentInfo& info = ladder[opponent.level - 1];
        const std::string help =
            is_friend() ? tr("Two players share the keyboard, or one takes a controller") : info.help.text();
        const auto start = [this] {
            open_game(shell_, shell_.progress.choices.game_of(Mode("versus")), Player::person);
        };
        std::vector<MenuItem> items{{tr("Start"), start, help},
                                    {tr("Opponent"),
                                     {},
                                     help,
                                     is_friend() ? tr("A friend") : info.name.text(),
                                     [this](int step) { step_opponent(step); }},
                                    {tr("Match"),
                                     {},
                                     tr("How many rounds win the match"),
                                     tr("First to {0}", game_.wins_needed),
                                     stepping(game_.wins_needed, lengths)}};
        if (is_friend()) return items;
        const double seconds = std::chrono::duration<double>(bot::time_per_piece(opponent)).count();
        items.push_back({tr("Pace"),
                         {},
                         tr("{0:.2f} s a piece. Below 100%, a match does not count on the ladder", seconds),
                         fmt::format("{}%", opponent.pace_percent),
                         stepping(opponent.pace_percent, paces)});
        return items;
    }

    /// A step as high as its level, with the opponent on it.
    void draw_rung(Frame& frame, Rect column, int level) {
        const Theme& theme = frame.theme();
        const bool is_chosen = !is_friend() && game_.opponent.level == level;
        const auto [wins, losses] = shell_.progress.ladder_records[level - 1];
        frame.add({.rect = column, .on_click = [this, level] { choose(level); }});
        column = column.inset(frame.px(frame.is_upright() ? 2 : 6), 0);
        const int face_size = std::min(column.w, frame.px(120));
        const int lowest = frame.px(84);
        Rect step =
            column.cut_bottom(lowest + (column.h - face_size - lowest) * (level - 1) / (Opponent::strongest - 1));
        const Rect face = column.cut_bottom(face_size).inset(is_chosen ? 0 : face_size / 10);
        draw_picture_within(frame.canvas(), face, face_of_opponent(level), face_size, art_relief);
        frame.rounded(step, is_chosen ? theme.accent : theme.raised);
        frame.rounded(step.inset(frame.px(2)), is_chosen ? theme.raised : theme.panel, 6);
        step = step.inset(frame.px(4), frame.px(6));
        frame.text(step.cut_top(frame.px(26)), ladder[level - 1].name.text(),
                   {frame.is_upright() ? 15 : 20, is_chosen ? theme.accent : theme.text, Align::centre});
        frame.star(step.cut_top(frame.px(26)).centre(), wins > 0 ? theme.highlight : theme.background, 24);
        if (wins + losses == 0) return;
        frame.text(step.cut_top(frame.px(20)),
                   frame.is_upright() ? fmt::format("{} : {}", wins, losses) : tr("{0} won, {1} lost", wins, losses),
                   {13, theme.muted, Align::centre});
    }

    Shell& shell_;
    Setup& game_ = shell_.progress.choices.game;
    Menu menu_;
};

}  // namespace

void open_ladder(Shell& shell) { shell.open(std::make_unique<LadderScreen>(shell)); }

}  // namespace tetris::ui
