#include "ui/settings/settings_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/settings/setting_items.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// In the order of `SettingsPage`.
constexpr std::array pages{Phrase("Player"),      Phrase("Look"), Phrase("Rules"),
                           Phrase("Two players"), Phrase("Keys"), Phrase("Controller")};

}  // namespace

void SettingsScreen::show_page(int page) {
    page_ = page;
    listening_.reset();
    menu_.select(0);
}

void SettingsScreen::change(const std::function<void(Settings&)>& edit) {
    const Settings before = preferences_.settings;
    Settings settings = before;
    edit(settings);
    messages_.attempt([&] { preferences_.change_to(settings); });
    // A volume is judged by ear.
    speaker_.set_music(settings.music_volume != before.music_volume || settings.tune != before.tune);
    if (settings.effects_volume != before.effects_volume) speaker_.play(Sound::clear);
}

std::vector<MenuItem> SettingsScreen::binding_items(Press::Source source, Bindings Settings::* bindings,
                                                    std::size_t actions) {
    std::vector<MenuItem> items;
    for (std::size_t action = 0; action < actions; ++action) {
        std::vector<std::string> names;
        for (const int code : (preferences_.settings.*bindings)[action]) names.push_back(name_of(source, code));
        std::string value = names.empty() ? tr("none") : fmt::format("{}", fmt::join(names, ", "));
        if (listening_ && listening_->action == action) {
            value = source == Press::Source::keyboard ? tr("Press a key…") : tr("Press a button…");
        }
        items.push_back({action_labels[action].text(),
                         [this, wish = Listening{source, bindings, action}] { listening_ = wish; },
                         tr("Press Enter, and then the new key or button"), value});
    }
    return items;
}

MenuItem SettingsScreen::preset_item(std::string label, std::string help, std::function<void(Settings&)> edit) {
    return {std::move(label), [this, edit = std::move(edit)] { change(edit); }, std::move(help)};
}

std::vector<MenuItem> SettingsScreen::page_of_bindings(SettingsPage page) {
    std::vector<MenuItem> items;
    if (page == SettingsPage::keys) {
        items = binding_items(Press::Source::keyboard, &Settings::keys, action_labels.size());
        items.push_back(preset_item(tr("Use the default keys"), tr("Up turns, X turns back, Z or C holds"),
                                    [](Settings& settings) { settings.keys = default_keys(); }));
        items.push_back(preset_item(tr("Use the guideline keys"), tr("Z and X turn, C holds"),
                                    [](Settings& settings) { settings.keys = guideline_keys(); }));
    } else if (page == SettingsPage::controller) {
        items = binding_items(Press::Source::controller, &Settings::buttons, action_labels.size());
        items.push_back(preset_item(tr("Use the default buttons"),
                                    tr("The left stick always moves and soft-drops like the D-pad"),
                                    [](Settings& settings) { settings.buttons = default_buttons(); }));
    } else if (page == SettingsPage::two_players) {
        items = binding_items(Press::Source::keyboard, shows_right_keys_ ? &Settings::right_keys : &Settings::left_keys,
                              button_count);
        items.insert(items.begin(), {tr("Keys of"),
                                     {},
                                     tr("For Versus against a friend at the same keyboard"),
                                     tr("Player {0}", shows_right_keys_ ? 2 : 1),
                                     [this](int) { shows_right_keys_ = !shows_right_keys_; }});
        items.push_back(preset_item(tr("Use the default keys"),
                                    tr("Player 1 has W, A, S and D, and player 2 the arrows"), [](Settings& settings) {
                                        settings.left_keys = default_left_keys();
                                        settings.right_keys = default_right_keys();
                                    }));
    }
    return items;
}

std::vector<MenuItem> SettingsScreen::items() {
    // The first row is blank, and the tabs are drawn over it.
    std::vector<MenuItem> items{{.help = tr("Left and Right turn the page"),
                                 .on_adjust = [this](int step) { show_page(cycled(page_, step, pages.size())); }}};
    const auto page = static_cast<SettingsPage>(page_);
    std::ranges::move(page_of_bindings(page), std::back_inserter(items));
    for (const SettingInfo& info : all_settings()) {
        if (info.page == page) {
            items.push_back(setting_item(shell_, preferences_, info, [this](const auto& edit) { change(edit); }));
        }
    }
    return items;
}

bool SettingsScreen::on_press(const Press& press) {
    if (!listening_) return false;
    if (press.down && !press.repeat) bind(press);
    return true;
}

void SettingsScreen::bind(const Press& press) {
    const std::optional<Listening> wish = std::exchange(listening_, std::nullopt);
    // Esc backs out, except that it may be given to Pause.
    if (!wish || press.source != wish->source || (press.key == SDLK_ESCAPE && wish->action != pause_action)) return;
    if (press.source == Press::Source::controller && press.code == stick_up) return;
    change([&](Settings& settings) {
        Bindings& bindings = settings.*wish->bindings;
        // Two players cannot share a key.
        if (wish->bindings == &Settings::left_keys || wish->bindings == &Settings::right_keys) {
            for (std::vector<int>& codes : shows_right_keys_ ? settings.left_keys : settings.right_keys)
                std::erase(codes, press.code);
        }
        std::vector<int> freed = std::exchange(bindings[wish->action], {});
        for (std::vector<int>& codes : bindings) {
            // An action that loses its only key gets the old one in exchange.
            if (std::erase(codes, press.code) == 0 || !codes.empty()) continue;
            std::swap(codes, freed);
            messages_.tell(
                tr("That was {0}, so the two have changed places", action_labels[&codes - bindings.data()].text()));
        }
        bindings[wish->action] = {press.code};
    });
}

void SettingsScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back) {
        shell_.close();
    } else {
        menu_.navigate(items(), navigation);
    }
}

void SettingsScreen::draw(Frame& frame, Rect area) {
    const Theme& theme = frame.theme();
    Rect page = area.centred(frame.px(660), frame.px(680));
    draw_heading(frame, page, tr("Settings"));
    constexpr int row_height = 40;
    Rect tabs = Rect(page).cut_top(frame.px(row_height)).inset(frame.px(8), frame.px(2));
    const std::vector<MenuItem> all = items();
    menu_.draw(frame, page, all, row_height);
    const int tab_width = tabs.w / static_cast<int>(pages.size());
    for (int i = 0; i < std::ssize(pages); ++i) {
        Rect tab = tabs.cut_left(tab_width);
        frame.add({.rect = tab, .on_click = [this, i] { show_page(i); }});
        frame.fill(tab.cut_bottom(frame.px(2)), i == page_ ? theme.accent : theme.raised);
        frame.text(tab, pages[i].text(), {16, i == page_ ? theme.accent : theme.muted, Align::centre});
    }

    frame.text(page.cut_top(frame.px(44)), menu_.selected_item(all).help, {14, theme.muted, Align::centre});
}

std::vector<Hint> SettingsScreen::hints() {
    std::vector<Hint> hints{{{Arrow::up, Arrow::down}, tr("Choose")}};
    const std::vector<MenuItem> all = items();
    const MenuItem& item = menu_.selected_item(all);
    if (item.on_adjust)
        hints.push_back({{Arrow::left, Arrow::right}, menu_.selected() == 0 ? tr("Page") : tr("Change")});
    if (item.on_accept) hints.push_back(controls_.accept_hint(tr("Set")));
    hints.push_back(shortcut(SDLK_TAB, tr("Next page"), [this] { show_page(cycled(page_, 1, pages.size())); }));
    hints.push_back(shell_.back_hint());
    return hints;
}

}  // namespace tetris::ui
