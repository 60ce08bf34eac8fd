#include "ui/settings/settings_file.hpp"

#include <algorithm>

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/color_text.hpp"
#include "io/json/json.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr int settings_format_version = 1;

/// Several lambdas as one, for visiting a variant.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// Keys or controller buttons, by SDL's names for them.
struct Device {
    std::string_view key;
    Bindings Settings::* bindings;
    int code_count;
    const char* (*name_of)(int);
    Phrase help;
};

const char* scancode_name(int code) { return SDL_GetScancodeName(static_cast<SDL_Scancode>(code)); }

constexpr std::array input_devices{
    Device{"keys", &Settings::keys, SDL_NUM_SCANCODES, scancode_name,
           Phrase("Keys go by their place on a US keyboard, such as \"Z\", \"Space\", \"Left Shift\" or \"Keypad 4\"")},
    Device{"buttons", &Settings::buttons, SDL_CONTROLLER_BUTTON_MAX,
           [](int code) { return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code)); },
           Phrase("Controller buttons go by SDL's names, such as \"a\", \"start\", \"dpup\" or \"leftshoulder\"")},
    Device{"left_keys", &Settings::left_keys, SDL_NUM_SCANCODES, scancode_name,
           Phrase("The keys of player 1, when two share the keyboard")},
    Device{"right_keys", &Settings::right_keys, SDL_NUM_SCANCODES, scancode_name, Phrase("Those of player 2")},
};

int code_of(const Json& value, const Device& device, const std::string& place) {
    const std::string name = value.is_string() ? value.get<std::string>() : "";
    for (int code = 0; code < device.code_count; ++code) {
        // A key that SDL has no name for is written as its number.
        if (whole_number(value) == code || (!name.empty() && SDL_strcasecmp(name.c_str(), device.name_of(code)) == 0)) {
            return code;
        }
    }
    throw Error(tr("{0}: {1} is not known. {2}", place, quote(value), device.help.text()));
}

void read_bindings(const Json& object, const Device& device, Bindings& bindings, Warnings& warnings) {
    warn_of_unknown_keys(as_object(object, device.key), action_names, warnings);
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        if (object.contains(action_names[action])) bindings[action].clear();
    }
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        const auto names = object.find(action_names[action]);
        if (names == object.end()) continue;
        const std::string place = fmt::format("{}.{}", device.key, action_names[action]);
        for (const Json& name : names->is_array() ? *names : Json::array({*names})) {
            const int code = code_of(name, device, place);
            // It takes over from a default, but two wishes for one key are a mistake.
            for (std::size_t other = 0; other < bindings.size(); ++other) {
                if (std::erase(bindings[other], code) > 0 && other != action && object.contains(action_names[other])) {
                    throw Error(tr("{0}: {1} is already bound to {2}", place, quote(name), action_names[other]));
                }
            }
            bindings[action].push_back(code);
        }
    }
}

std::string names_text(const Device& device, const std::vector<int>& codes) {
    OrderedJson names = OrderedJson::array();
    for (const int code : codes) {
        const std::string name = device.name_of(code);
        const bool name_will_do = !name.empty() && code_of(name, device, name) == code;
        names.push_back(name_will_do ? OrderedJson(name) : OrderedJson(code));
    }
    return json_text(names);
}

std::string value_text(const Settings& settings, const SettingInfo& info) {
    const Overloaded to_json{
        [](const std::optional<int>& number) { return number ? OrderedJson(*number) : OrderedJson(); },
        [](const std::optional<Language>& language) {
            return language ? OrderedJson(info_of(*language).name) : OrderedJson();
        },
        [](const Color& color) { return OrderedJson(text_of(color)); },
        [](const auto& value) { return OrderedJson(value); }};
    return json_text(std::visit([&](auto field) { return to_json(settings.*field); }, info.field));
}

/// Makes the changes that lead from `before` to `after`, and no others.
void carry_over(const Settings& before, const Settings& after, Settings& settings) {
    for (const SettingInfo& info : all_settings()) {
        std::visit(
            [&](auto field) {
                if (after.*field != before.*field) settings.*field = after.*field;
            },
            info.field);
    }
    for (const Device& device : input_devices) {
        for (std::size_t action = 0; action < action_names.size(); ++action) {
            const std::vector<int>& codes = (after.*device.bindings)[action];
            if (codes == (before.*device.bindings)[action]) continue;
            for (std::vector<int>& others : settings.*device.bindings) {
                std::erase_if(others, [&](int code) { return std::ranges::count(codes, code) > 0; });
            }
            (settings.*device.bindings)[action] = codes;
        }
    }
}

/// The text, with just those values rewritten that are not as `wanted`.
std::string patched(std::string text, const Settings& wanted) {
    Warnings ignored;
    const Settings found = parse_settings(text, ignored);
    for (const SettingInfo& info : all_settings()) {
        const std::string value = value_text(wanted, info);
        if (value != value_text(found, info)) text = with_member(std::move(text), std::array{info.key}, value);
    }
    for (const Device& device : input_devices) {
        for (std::size_t action = 0; action < action_names.size(); ++action) {
            const std::vector<int>& codes = (wanted.*device.bindings)[action];
            if (codes == (found.*device.bindings)[action]) continue;
            text =
                with_member(std::move(text), std::array{device.key, action_names[action]}, names_text(device, codes));
        }
    }
    return text;
}

std::string format_bindings(const Device& device, const Bindings& bindings) {
    std::vector<std::string> lines;
    lines.reserve(bindings.size());
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        lines.push_back(fmt::format("    \"{}\": {}", action_names[action], names_text(device, bindings[action])));
    }
    return fmt::format("  // {}.\n  \"{}\": {{\n{}\n  }}", device.help.text(), device.key, fmt::join(lines, ",\n"));
}

}  // namespace

Settings parse_settings(std::string_view text, Warnings& warnings) {
    const Json file = parse_json_object(text, warnings);
    check_format_version(file, settings_format_version);
    Settings settings;
    std::vector<std::string_view> known{"format_version"};
    for (const SettingInfo& info : all_settings()) {
        known.push_back(info.key);
        if (!file.contains(info.key)) continue;
        const Json& value = member(file, info.key);
        const Overloaded read{
            [&](int& number) { number = as_number(value, info.key, info.range); },
            [&](std::optional<int>& number) {
                number = value.is_null() ? std::nullopt : std::optional(as_number(value, info.key, info.range));
            },
            [&](std::optional<Language>& language) {
                language = value.is_null() ? std::nullopt : std::optional(as_choice(value, info.key, languages).value);
            },
            [&](bool& on) { on = as_switch(value, info.key); },
            [&](Color& color) { color = as_color(value, info.key, warnings); },
            [&](std::string& words) { words = as_text(value, info.key); }};
        std::visit([&](auto field) { read(settings.*field); }, info.field);
    }
    for (const Device& device : input_devices) {
        known.push_back(device.key);
        if (file.contains(device.key)) {
            read_bindings(member(file, device.key), device, settings.*device.bindings, warnings);
        }
    }
    warn_of_unknown_keys(file, known, warnings);
    return settings;
}

std::string format_settings(const Settings& settings) {
    std::vector<std::string> parts{fmt::format("  \"format_version\": {}", settings_format_version)};
    for (const SettingInfo& info : all_settings()) {
        std::string comment = tr("{0}.", info.help.text());
        if (info.range.high > 0) comment = tr("{0} From {1} to {2}.", comment, info.range.low, info.range.high);
        if (std::holds_alternative<std::optional<int> Settings::*>(info.field)) {
            comment = tr("{0} null follows the rule set.", comment);
        }
        if (std::holds_alternative<std::optional<Language> Settings::*>(info.field)) {
            comment = tr("{0} \"en\", \"ja\", \"zh_TW\" or \"zh_CN\"; null follows the system.", comment);
        }
        parts.push_back(fmt::format("  // {}\n  \"{}\": {}", comment, info.key, value_text(settings, info)));
    }
    for (const Device& device : input_devices) parts.push_back(format_bindings(device, settings.*device.bindings));
    return fmt::format("{{\n{}\n}}\n", fmt::join(parts, ",\n\n"));
}

Settings load_settings(const std::filesystem::path& file, Warnings& warnings) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return {};
    const std::string text = read_file(file, mebibyte);
    Warnings found;
    Settings settings = naming_file(file, [&] { return parse_settings(text, found); });
    for (const std::string& warning : found) warnings.push_back(text_of(file) + ": " + warning);
    return settings;
}

Settings save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        save_file(file, format_settings(after));
        return after;
    }
    const std::string text = read_file(file, mebibyte);
    Warnings ignored;
    Settings settings = naming_file(file, [&] { return parse_settings(text, ignored); });
    carry_over(before, after, settings);
    // Twice, because a key that is given up goes back to any action that the file leaves to its defaults.
    save_file(file, patched(patched(text, settings), settings));
    return settings;
}

}  // namespace tetris::ui
