#include "ui/settings/setting_items.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/color_text.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

constexpr std::array backgrounds{rgb(0x161A26), rgb(0x000000), rgb(0x202020), rgb(0x10241E),
                                 rgb(0x261824), rgb(0xE9E6DE), rgb(0xFFFFFF)};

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
        const int index = static_cast<int>(std::ranges::find(backgrounds, value) - backgrounds.begin());
        item_.on_adjust = [set = setter(field), index](int way) {
            set(backgrounds[cycled(index, way, backgrounds.size())]);
        };
        ask(item_.value, [set = setter(field)](const std::string& text) { set(parse_color(text)); });
    }

    void operator()(std::string Settings::* field) const {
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

}  // namespace

MenuItem setting_item(Shell& shell, const Preferences& preferences, const SettingInfo& info,
                      const ChangeSettings& change) {
    MenuItem item{.label = info.label.text(), .help = info.help.text()};
    std::visit(ItemMaker(shell, preferences, info, change, item), info.field);
    return item;
}

}  // namespace tetris::ui
