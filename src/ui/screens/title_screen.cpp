#include "ui/screens/title_screen.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tetris::ui {

TitleScreen::TitleScreen(Navigator& navigator, const Controls& controls, const Settings& settings,
                         const Setup& first_chosen, const std::filesystem::path& shipped_art)
    : navigator_(navigator), controls_(controls), settings_(settings), setup_(first_chosen), demo_(shipped_art) {
    const std::vector<Setup> games = games_by(setup_);
    menu_.select(static_cast<std::size_t>(std::ranges::find(games, setup_) - games.begin()));
}

void TitleScreen::update(Milliseconds passed) { demo_.update(passed, settings_.reduced_motion); }

std::optional<Milliseconds> TitleScreen::next_update() { return demo_.next_update(settings_.reduced_motion); }

void TitleScreen::cycle_rules(int step) {
    const std::vector<Setup> choices = all_rule_choices();
    const auto now = std::ranges::find_if(choices, [this](const Setup& choice) {
        return choice.rule_set == setup_.rule_set &&
               (choice.rule_set != RuleSet::contest || choice.contest_level == setup_.contest_level);
    });
    const Setup& next =
        choices[cycled(static_cast<int>(now - choices.begin()), step, static_cast<int>(choices.size()))];
    setup_.rule_set = next.rule_set;
    setup_.contest_level = next.contest_level;
    // The row for the rules lies under the games, whose number may have changed.
    menu_.select(games_by(setup_).size());
}

std::vector<MenuItem> TitleScreen::items() {
    const RuleSetInfo& rule_set = info_of(setup_.rule_set);
    const bool is_contest = setup_.rule_set == RuleSet::contest;
    std::vector<MenuItem> items;
    for (const Setup& game : games_by(setup_)) {
        const auto start = [this, game] {
            setup_ = game;
            navigator_.open_game(setup_, Player::person);
        };
        const ModeInfo& mode = info_of(game.mode);
        items.push_back(is_contest ? MenuItem{tr("Play"), start, rule_set.help.text()}
                                   : MenuItem{mode.title.text(), start, mode.help.text()});
    }
    const MenuItem rules{
        tr("Rules"), {}, rule_set.help.text(), is_contest ? setup_.title() : rule_set.title.text(), [this](int step) {
            cycle_rules(step);
        }};
    items.insert(
        items.end(),
        {rules,
         {tr("Paint an image"), [this] { navigator_.open_browser(); }, tr("Open one, or drop it on this window")},
         {tr("Art gallery"), [this] { navigator_.open_gallery(); },
          tr("Watch, trace and export pictures made of pieces")},
         {tr("Paint along"), [this] { navigator_.open_along_gallery(); },
          tr("Build a picture yourself, from a random bag, with hints")},
         {tr("Draw"), [this] { navigator_.open_editor(Document{}); }, tr("Make your own picture, cell by cell")},
         {tr("High scores"), [this] { navigator_.open_scores(setup_); }, tr("The top ten of each game, with replays")},
         {tr("Settings"), [this] { navigator_.open_settings(); }, tr("Keys, handling, sound, look and field size")},
         {tr("Quit"), [this] { navigator_.quit(); }}});
    return items;
}

void TitleScreen::on_navigate(Navigation navigation) { menu_.navigate(items(), navigation); }

void TitleScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect page = area.centred(frame.px(740), frame.px(620));
    demo_.draw(frame, page.cut_right(frame.px(300)), settings_.reduced_motion);

    Rect column = page.cut_left(frame.px(370));
    frame.text(column.cut_top(frame.px(100)).inset(frame.px(14), 0), tr("Tetris"), {76, theme.text});
    frame.text(column.cut_top(frame.px(24)).inset(frame.px(16), 0), tr("Play it. Watch it. Paint with it."),
               {18, theme.muted});
    column.cut_top(frame.px(26));
    const std::vector<MenuItem> all = items();
    menu_.draw(frame, column, all, 35);
    frame.text(column.cut_top(frame.px(52)).inset(frame.px(16), 0), menu_.selected_item(all).help, {14, theme.muted});
}

std::vector<Hint> TitleScreen::hints() {
    return {{{Arrow::up, Arrow::down}, tr("Choose")},
            controls_.accept_hint(tr("Select")),
            shortcut(SDLK_o, tr("Open a file"), [this] { navigator_.open_browser(); }),
            {{key_cap(SDLK_F11)}, tr("Full screen")}};
}

}  // namespace tetris::ui
