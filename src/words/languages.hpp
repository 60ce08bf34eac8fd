#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tetris {

enum class Language : std::uint8_t { english, japanese, traditional_chinese, simplified_chinese };

struct LanguageInfo {
    Language value;
    std::string_view name;  ///< Of its catalogue, and for `--lang`.
    std::string_view own_name;
    std::string_view font_tag;
    std::string_view font_families;  ///< Those of Linux, Windows and macOS that have its own forms of the characters.
};

// Not a phrase: each is named in itself, and in the order of `Language`.
inline constexpr std::array languages{
    LanguageInfo{Language::english, "en", "English", "en", ""},
    LanguageInfo{Language::japanese, "ja", "日本語", "ja",
                 "Noto Sans CJK JP,Yu Gothic,Meiryo,MS Gothic,Hiragino Sans,"},
    LanguageInfo{Language::traditional_chinese, "zh_TW", "繁體中文", "zh-tw",
                 "Noto Sans CJK TC,Microsoft JhengHei,PingFang TC,"},
    LanguageInfo{Language::simplified_chinese, "zh_CN", "简体中文", "zh-cn",
                 "Noto Sans CJK SC,Microsoft YaHei,PingFang SC,"},
};

constexpr const LanguageInfo& info_of(Language language) { return languages[static_cast<std::size_t>(language)]; }

/// For the name of a locale, such as "ja_JP.UTF-8" or "zh-Hant-HK". Empty if we do not speak it.
std::optional<Language> language_of_locale(std::string_view locale);

}  // namespace tetris
