#include "ui/title/title_screen.hpp"

#include <algorithm>

#include "ui/studio/opened_file.hpp"
#include "ui/title/logo.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

TitleScreen::TitleScreen(Shell& shell, const Controls& controls, const Settings& settings, const Setup& first_chosen,
                         const std::filesystem::path& shipped_art)
    : shell_(shell),
      controls_(controls),
      settings_(settings),
      games_(first_chosen, [&shell](const Setup& setup) { open_game(shell, setup, Player::person); }),
      demo_(shipped_art, shell.jobs) {}

void TitleScreen::update(Milliseconds passed) { demo_.update(passed, settings_.reduced_motion); }

std::optional<Milliseconds> TitleScreen::next_update() { return demo_.next_update(settings_.reduced_motion); }

void TitleScreen::show(Page page) {
    if (page == Page::main) menu_.select(page_ == Page::art ? 1 : 0);
    if (page != Page::main) menu_.select(page == Page::play ? games_.chosen_row() : 0);
    page_ = page;
}

std::vector<MenuItem> TitleScreen::main_items() {
    const auto item = [](Icon icon, std::string label, std::string help, std::function<void()> action) {
        return MenuItem{
            .label = std::move(label), .on_accept = std::move(action), .help = std::move(help), .icon = icon};
    };
    return {item(Icon::play, tr_as("a game", "Play"), tr("Marathon, Sprint, Versus, Practice and more"),
                 [this] { show(Page::play); }),
            item(Icon::underlay, tr("Art"), tr("Turn an image into Tetris art, or watch some"),
                 [this] { show(Page::art); }),
            item(Icon::cup, tr("Scores"), tr("The top ten of each game, with replays"),
                 [this] { open_scores(shell_, games_.chosen()); }),
            item(Icon::gear, tr("Settings"), tr("Keys, handling, sound, look and field size"),
                 [this] { open_settings(shell_); }),
            item(Icon::door, tr("Quit"), "", [this] { shell_.quit(); })};
}

std::vector<MenuItem> TitleScreen::art_items() {
    return {
        {tr("Paint an image"), [this] { open_browser(shell_); }, tr("Open one, or drop it on this window")},
        {tr("Art gallery"), [this] { open_gallery(shell_); }, tr("Watch, trace and export pictures made of pieces")},
        {tr("Paint along"), [this] { open_along_gallery(shell_); },
         tr("Build a picture yourself, from a random bag, with hints")},
        {tr("Draw"), [this] { open_editor(shell_, OpenedFile{}); }, tr("Make your own picture, cell by cell")}};
}

std::vector<MenuItem> TitleScreen::items() {
    if (page_ == Page::main) return main_items();
    if (page_ == Page::art) return art_items();
    std::vector<MenuItem> games = games_.items();
    // The row for the rules lies under the games, whose number changes with them.
    std::function<void(int)>& adjust_rules = games[games_.rules_row()].on_adjust;
    adjust_rules = [this, adjust_rules](int step) {
        adjust_rules(step);
        menu_.select(games_.rules_row());
    };
    return games;
}

void TitleScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back && page_ != Page::main) {
        show(Page::main);
    } else {
        menu_.navigate(items(), navigation);
    }
}

void TitleScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect page = area.centred(std::min(area.w - frame.px(100), frame.px(1140)), frame.px(640));
    Rect column = page.cut_left(frame.px(400));
    page.cut_left(frame.px(70));
    demo_.draw(frame, page, settings_.reduced_motion);

    column.cut_top(frame.px(18));
    draw_logo(frame, column.cut_top(frame.px(120)));
    frame.text(column.cut_top(frame.px(48)), tr("Play it. Watch it. Paint with it."), {18, theme.muted, Align::centre});
    column.cut_top(frame.px(page_ == Page::play ? 6 : 40));
    const std::vector<MenuItem> all = items();
    menu_.draw(frame, column, all, page_ == Page::play ? 39 : 58);
    frame.text(column.cut_top(frame.px(46)).inset(frame.px(16), 0), menu_.selected_item(all).help, {14, theme.muted});
}

std::vector<Hint> TitleScreen::hints() {
    std::vector<Hint> hints{{{Arrow::up, Arrow::down}, tr("Choose")}};
    if (page_ == Page::play) hints.push_back({{Arrow::left, Arrow::right}, tr("Change")});
    hints.insert(hints.end(), {controls_.accept_hint(tr("Select")),
                               shortcut(SDLK_o, tr("Open a file"), [this] { open_browser(shell_); }),
                               {{key_cap(SDLK_F11)}, tr("Full screen")}});
    if (page_ == Page::main) return hints;
    hints.push_back(shortcut(SDLK_ESCAPE, tr("Back"), [this] { show(Page::main); }));
    hints.back().caps = shell_.back_hint().caps;
    return hints;
}

}  // namespace tetris::ui
