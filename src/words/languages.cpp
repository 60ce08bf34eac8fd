#include "words/languages.hpp"

#include <algorithm>

namespace tetris {

std::optional<Language> language_of_locale(std::string_view locale) {
    const std::string_view code = locale.substr(0, locale.find_first_of("_-.@"));
    const auto has = [locale](std::string_view part) { return locale.find(part) != std::string_view::npos; };
    if (code == "zh") {
        // Not a phrase: scripts and regions.
        const bool is_traditional = has("Hant") || (!has("Hans") && (has("TW") || has("HK") || has("MO")));
        return is_traditional ? Language::traditional_chinese : Language::simplified_chinese;
    }

    const auto found = std::ranges::find(languages, code, &LanguageInfo::name);
    return found == languages.end() ? std::nullopt : std::optional(found->value);
}

}  // namespace tetris
