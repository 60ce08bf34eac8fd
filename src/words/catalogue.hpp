#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>

#include <fmt/format.h>

#include "words/languages.hpp"

// Every phrase that a user sees goes through `tr`, `tr_as`, `tr_n` or `Phrase`, which scripts/extract-phrases looks
// for. A phrase is whole, never joined from parts, and numbers its arguments, so that a language can order them its
// way.

namespace tetris {

/// Where `use_language` looks for LANGUAGE/LC_MESSAGES/tetris.mo.
void use_catalogue(const std::filesystem::path& folder);
/// For all threads, from now on. A phrase that it lacks stays in English.
void use_language(Language language);
Language language_in_use();

/// The title of a picture that is shipped with the game.
std::string shipped_title(const std::string& english);
/// Why a call to the system failed.
std::string reason_for(std::error_code error);

/// 12345 as "12,345".
std::string with_commas(std::int64_t number);

std::string tr(const char* english);
/// For a word that has another meaning elsewhere.
std::string tr_as(const char* context, const char* english);
std::string translated(const char* english, fmt::format_args arguments);
std::string translated(const char* one, const char* many, std::int64_t count, fmt::format_args arguments);

template <class... Arguments>
std::string tr(const char* english, const Arguments&... arguments) {
    return translated(english, fmt::make_format_args(arguments...));
}

/// The form that suits `count`, which is argument {0}.
template <class... Arguments>
std::string tr_n(const char* one, const char* many, std::int64_t count, const Arguments&... arguments) {
    const std::string number = with_commas(count);
    return translated(one, many, count, fmt::make_format_args(number, arguments...));
}

/// For tables, which are built before the language is known. It cannot be compared, so no logic can hang on it.
class Phrase {
public:
    constexpr explicit Phrase(const char* english) : english_(english) {}
    [[nodiscard]] std::string text() const { return tr(english_); }

private:
    const char* english_;
};

}  // namespace tetris
