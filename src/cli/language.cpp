#include "cli/language.hpp"

#include <algorithm>
#include <memory>
#include <sstream>

#include <SDL_locale.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "io/system/platform.hpp"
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

}  // namespace

Language system_language() {
    for (const std::string& locale : wanted_locales()) {
        if (const std::optional<Language> language = language_of_locale(locale)) return *language;
    }
    return Language::english;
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
