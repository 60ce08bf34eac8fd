#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/color_text.hpp"
#include "media/link.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/settings/preferences.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// Makes an edit to the settings.
using ChangeSettings = std::function<void(const std::function<void(Settings&)>&)>;

/// Fills in a row according to the type of its setting.
class ItemMaker {
public:
    ItemMaker(Shell& shell, const Preferences& preferences, const SettingInfo& info, const ChangeSettings& change,
              MenuItem& item)
        : shell_(shell), preferences_(preferences), info_(info), change_(change), item_(item) {}

    void operator()(int Settings::* field) const {
        const int value = preferences_.settings.*field;
        if (const int count = static_cast<int>(info_.choices.size()); count > 0) {
            item_.value = info_.choices[value].text();
            item_.on_adjust = [set = setter(field), value, count](int way) { set(cycled(value, way, count)); };
            return;
        }
        item_.value = number_text(value);
        item_.on_adjust = [set = setter(field), info = info_, value](int way) { set(stepped(info, value, way)); };
        ask(std::to_string(value),
            [set = setter(field), info = info_](const std::string& text) { set(typed_number(info, text)); });
    }

    void operator()(std::optional<int> Settings::* field) const {
        const std::optional<int> value = preferences_.settings.*field;
        item_.value = value ? number_text(*value) : tr("By the rules");
        // "By the rules" lies below the lowest number.
        item_.on_adjust = [set = setter(field), info = info_, value](int way) {
            if (way < 0 && value.value_or(info.range.low) == info.range.low) {
                set(std::nullopt);
            } else {
                set(value ? stepped(info, *value, way) : 10 * info.step);
            }
        };
        ask(value ? std::to_string(*value) : "", [set = setter(field), info = info_](const std::string& text) {
            set(text.empty() ? std::nullopt : std::optional(typed_number(info, text)));
        });
    }

    void operator()(bool Settings::* field) const {
        const bool value = preferences_.settings.*field;
        item_.value = value ? tr("On") : tr("Off");
        item_.on_adjust = [set = setter(field), value](int /*way*/) { set(!value); };
    }

    void operator()(std::optional<Language> Settings::* field) const {
        const std::optional<Language> value =
            preferences_.language ? preferences_.language : preferences_.settings.*field;
        item_.value = value ? std::string(info_of(*value).own_name) : tr("As the system");
        // "As the system" comes after the last.
        constexpr int count = languages.size();
        item_.on_adjust = [set = setter(field), index = value ? static_cast<int>(*value) : count](int way) {
            const int next = cycled(index, way, count + 1);
            set(next == count ? std::nullopt : std::optional(languages[next].value));
        };
    }

    void operator()(Color Settings::* field) const {
        const Color value = preferences_.settings.*field;
        item_.value = label_of(value);
        const int index = static_cast<int>(std::ranges::find(offered_backgrounds, value) - offered_backgrounds.begin());
        item_.on_adjust = [set = setter(field), index](int way) {
            set(offered_backgrounds[cycled(index, way, offered_backgrounds.size())]);
        };
        ask(item_.value, [set = setter(field)](const std::string& text) { set(parse_color(text)); });
    }

    void operator()(std::string Settings::* field) const {
        if (field == &Settings::site) {
            const std::string& site = preferences_.settings.site;
            item_.value = site.empty() ? tr("None") : site;
            ask(site,
                [set = setter(field)](const std::string& text) { set(text.empty() ? text : checked_site(text)); });
            return;
        }
        const std::string& name = preferences_.settings.*field;
        item_.value = name.empty() ? preferences_.player_name() : name;
        if (preferences_.user_name) item_.help = tr("Shown beside your high scores; a name given with -u comes first");
        ask(item_.value, setter(field));
    }

private:
    template <class T>
    [[nodiscard]] std::function<void(const T&)> setter(T Settings::* field) const {
        return
            [change = change_, field](const T& value) { change([&](Settings& settings) { settings.*field = value; }); };
    }

    void ask(const std::string& offered, const std::function<void(const std::string&)>& use) const {
        std::string question = info_.label.text();
        if (info_.range.high > 0) question = tr("{0} ({1} to {2})", question, info_.range.low, info_.range.high);
        item_.on_accept = [&shell = shell_, question, offered, use] { ui::ask(shell, question, offered, use); };
    }

    [[nodiscard]] std::string number_text(int value) const {
        return info_.key.ends_with("_ms") ? tr("{0} ms", value) : std::to_string(value);
    }

    static int stepped(const SettingInfo& info, int value, int way) {
        const int next = way > 0 ? (value / info.step + 1) * info.step : (value - 1) / info.step * info.step;
        return std::clamp(next, info.range.low, info.range.high);
    }

    static int typed_number(const SettingInfo& info, const std::string& text) {
        return static_cast<int>(parse_number(text, info.label.text(), info.range.low, info.range.high));
    }

    Shell& shell_;
    const Preferences& preferences_;
    const SettingInfo& info_;
    const ChangeSettings& change_;
    MenuItem& item_;
};

/// The menu row for a setting: Left and Right step through its values, and Enter asks for one.
MenuItem setting_item(Shell& shell, const Preferences& preferences, const SettingInfo& info,
                      const ChangeSettings& change) {
    MenuItem item{.label = info.label.text(), .help = info.help.text()};
    std::visit(ItemMaker(shell, preferences, info, change, item), info.field);
    return item;
}

/// In the order of `SettingsPage`.
constexpr std::array pages{Phrase("Player"),      Phrase("Look"), Phrase("Rules"),
                           Phrase("Two players"), Phrase("Keys"), Phrase("Controller")};

/// Every setting and binding, on a few pages. Each change is saved at once.
class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& shell) : shell_(shell) {}

    void draw(Frame& frame, Rect area) override {
        Rect page =
            frame.is_upright() ? area.centred(frame.px(366), area.h) : area.centred(frame.px(660), frame.px(680));
        draw_heading(frame, page, tr("Settings"));
        constexpr int row_height = 40;
        const std::vector<MenuItem> all = items();
        Rect first_row = page.cut_top(frame.target(row_height));
        const Rect tabs = first_row;
        menu_.draw_part(frame, first_row, all, row_height, 0, 1);
        page.h -= frame.px(44);
        menu_.draw_part(frame, page, all, row_height, 1, all.size());
        draw_help(frame, page.cut_top(frame.px(44)), menu_.selected_item(all).help, Align::centre);
        if (frame.is_upright()) {
            draw_chooser(frame, tabs, pages[page_].text(), {19, frame.theme().accent}, all[0].on_adjust);
        } else {
            draw_tabs(frame, tabs.inset(frame.px(8), frame.is_touched() ? 0 : frame.px(2)));
        }
    }

    void draw_tabs(Frame& frame, Rect tabs) {
        const Theme& theme = frame.theme();
        const int tab_width = tabs.w / static_cast<int>(pages.size());
        for (int i = 0; i < std::ssize(pages); ++i) {
            Rect tab = tabs.cut_left(tab_width);
            frame.add({.rect = tab, .on_click = [this, i] { show_page(i); }});
            frame.fill(tab.cut_bottom(frame.px(2)), i == page_ ? theme.accent : theme.raised);
            frame.text(tab, pages[i].text(), {16, i == page_ ? theme.accent : theme.muted, Align::centre});
        }
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Arrow::up, Arrow::down}, tr("Choose")}};
        const std::vector<MenuItem> all = items();
        const MenuItem& item = menu_.selected_item(all);
        if (item.on_adjust)
            hints.push_back({{Arrow::left, Arrow::right}, menu_.selected() == 0 ? tr("Page") : tr("Change")});
        if (item.on_accept) hints.push_back(shell_.controls.accept_hint(tr("Set")));
        hints.push_back(shortcut(SDLK_TAB, tr("Next page"), [this] { show_page(cycled(page_, 1, pages.size())); }));
        hints.push_back(shell_.back_hint());
        return hints;
    }

    bool on_press(const Press& press) override {
        if (!listening_) return false;
        if (press.down && !press.repeat) bind(press);
        return true;
    }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back) {
            shell_.close();
        } else {
            menu_.navigate(items(), navigation);
        }
    }

    void on_close() override { shell_.speaker.set_music(false); }

private:
    std::vector<MenuItem> items() {
        // The first row is blank, and the tabs are drawn over it.
        std::vector<MenuItem> items{{.help = tr("Left and Right turn the page"),
                                     .on_adjust = [this](int step) { show_page(cycled(page_, step, pages.size())); }}};
        const auto page = static_cast<SettingsPage>(page_);
        std::ranges::move(page_of_bindings(page), std::back_inserter(items));
        for (const SettingInfo& info : all_settings()) {
            if (info.page == page && applies(info)) {
                items.push_back(
                    setting_item(shell_, shell_.preferences, info, [this](const auto& edit) { change(edit); }));
            }
        }
        if (WebPage* const web = shell_.page; web != nullptr && page == SettingsPage::player) {
            items.push_back({tr("Save out my files"), [web] { web->save_out(); },
                             tr("Settings, scores, art and drafts, as a zip of the desktop game's folder")});
            items.push_back({tr("Read in files"), [web] { web->pick_files_to_read_in(); },
                             tr("Such a zip, or files from that folder. Nothing here is lost.")});
        }
        return items;
    }

    [[nodiscard]] bool applies(const SettingInfo& info) const {
        if (info.page == SettingsPage::two_players)
            return info.key == "second_has_own_handling" || shell_.settings().second_has_own_handling;
        return info.key != "site" || !shell_.preferences.own_site;
    }

    std::vector<MenuItem> binding_items(Press::Source source, Bindings Settings::* bindings, std::size_t actions) {
        std::vector<MenuItem> items;
        for (std::size_t action = 0; action < actions; ++action) {
            std::vector<std::string> names;
            for (const int code : (shell_.preferences.settings.*bindings)[action])
                names.push_back(name_of(source, code));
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

    MenuItem preset_item(std::string label, std::string help, std::function<void(Settings&)> edit) {
        return {std::move(label), [this, edit = std::move(edit)] { change(edit); }, std::move(help)};
    }

    std::vector<MenuItem> page_of_bindings(SettingsPage page) {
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
            items = binding_items(Press::Source::keyboard,
                                  shows_right_keys_ ? &Settings::right_keys : &Settings::left_keys, button_count);
            items.insert(items.begin(), {tr("Keys of"),
                                         {},
                                         tr("For Versus against a friend at the same keyboard"),
                                         tr("Player {0}", shows_right_keys_ ? 2 : 1),
                                         [this](int) { shows_right_keys_ = !shows_right_keys_; }});
            items.push_back(preset_item(tr("Use the default keys"),
                                        tr("Player 1 has W, A, S and D, and player 2 the arrows"),
                                        [](Settings& settings) {
                                            settings.left_keys = default_left_keys();
                                            settings.right_keys = default_right_keys();
                                        }));
        }
        return items;
    }

    void change(const std::function<void(Settings&)>& edit) {
        const Settings before = shell_.preferences.settings;
        Settings settings = before;
        edit(settings);
        shell_.messages.attempt([&] { shell_.preferences.change_to(settings); });
        // A volume is judged by ear.
        shell_.speaker.set_music(settings.music_volume != before.music_volume || settings.tune != before.tune);
        if (settings.effects_volume != before.effects_volume) shell_.speaker.play(Sound::clear);
    }

    void show_page(int page) {
        page_ = page;
        listening_.reset();
        menu_.select(0);
    }

    void bind(const Press& press) {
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
                shell_.messages.tell(
                    tr("That was {0}, so the two have changed places", action_labels[&codes - bindings.data()].text()));
            }
            bindings[wish->action] = {press.code};
        });
    }

    struct Listening {
        Press::Source source;
        Bindings Settings::* bindings;
        std::size_t action;
    };

    Shell& shell_;
    int page_ = 0;
    bool shows_right_keys_ = false;
    Menu menu_;
    std::optional<Listening> listening_;
};

}  // namespace

void open_settings(Shell& shell) { shell.open(std::make_unique<SettingsScreen>(shell)); }

}  // namespace tetris::ui
