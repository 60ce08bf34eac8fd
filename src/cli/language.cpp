#include "cli/language.hpp"

#include <algorithm>
#include <memory>
#include <sstream>

#include <SDL_locale.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "desktop/places.hpp"
#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"
#include "ui/settings/settings_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

/// The most wanted first.
std::vector<std::string> wanted_locales() {
    // Not a phrase: variables, in the order that gettext reads them. SDL knows only two of them.
    std::string locale;
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment_variable(name);
    }
    if (locale == "C" || locale == "POSIX") return {};
    std::vector<std::string> wanted;
    std::istringstream list(environment_variable("LANGUAGE") + ":" + locale);
    for (std::string name; std::getline(list, name, ':');) wanted.push_back(name);
    if (!locale.empty()) return wanted;

    const std::unique_ptr<SDL_Locale, void (*)(void*)> of_system(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* one = of_system.get(); one != nullptr && one->language != nullptr; ++one) {
        wanted.push_back(std::string(one->language) + "_" + (one->country != nullptr ? one->country : ""));
    }
    return wanted;
}

std::filesystem::path settings_file_in_use(const std::vector<std::string>& arguments) {
    constexpr std::string_view joined = "--config=";
    const UserFolder own(user_folder_path());
    std::filesystem::path file = own.exists() ? own.settings() : "";
    for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        if (arguments[i].starts_with(joined)) file = path_from(arguments[i].substr(joined.size()));
        if (arguments[i] == "--config" && i + 1 < arguments.size()) file = path_from(arguments[i + 1]);
    }
    return file;
}

}  // namespace

Language system_language() {
    for (const std::string& locale : wanted_locales()) {
        if (const std::optional<Language> language = language_of_locale(locale)) return *language;
    }
    return Language::english;
}

std::optional<Language> language_setting(const std::vector<std::string>& arguments) {
    const std::filesystem::path file = settings_file_in_use(arguments);
    // A pipe can be read only once.
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
    try {
        std::vector<std::string> warnings;
        return ui::load_settings(file, warnings).language;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Language> take_language_flag(std::vector<std::string>& arguments) {
    constexpr std::string_view joined = "--lang=";
    std::optional<Language> language;
    for (auto flag = arguments.begin(); flag != arguments.end() && *flag != "--";) {
        const bool is_apart = *flag == "--lang";
        if (!is_apart && !flag->starts_with(joined)) {
            ++flag;
            continue;
        }
        if (is_apart && flag + 1 == arguments.end()) throw UsageError(tr("{0} needs a value", *flag));
        const std::string name = is_apart ? flag[1] : flag->substr(joined.size());
        language = language_of_locale(name);
        if (!language) {
            std::vector<std::string_view> names(languages.size());
            std::ranges::transform(languages, names.begin(), &LanguageInfo::name);
            throw UsageError(
                tr("--lang must be one of {0}, not \"{1}\"", fmt::format("{}", fmt::join(names, ", ")), name));
        }
        flag = arguments.erase(flag, flag + (is_apart ? 2 : 1));
    }
    return language;
}

}  // namespace tetris::cli
