#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/linked_file.hpp"
#include "core/range.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {

/// The largest that JSON readers keep exact.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53U) - 1;

// Each of these adds a flag that fills in `target`, which may also be a `std::optional`.

/// CLI11 reads 010 as octal and nothing as 0, so numbers are taken as text.
template <class Number>
void add_number(CLI::App& app, const std::string& names, Number& target, std::int64_t low, std::int64_t high,
                const std::string& help) {
    const auto read = [&target, names, low, high](const std::string& text) {
        target = parse_number(text, names, low, high);
    };
    app.add_option_function<std::string>(names, read, help)->type_name("N");
}

template <class Number>
void add_number(CLI::App& app, const std::string& names, Number& target, Range range, const std::string& help) {
    add_number(app, names, target, range.low, range.high, help);
}

template <class Text>
void add_text(CLI::App& app, const std::string& names, Text& target, const std::string& kind, const std::string& help) {
    const auto read = [&target](const std::string& text) { target = text; };
    app.add_option_function<std::string>(names, read, help)->type_name(kind);
}

inline std::filesystem::path flag_path(const std::string& names, const std::string& text) {
    if (text.empty()) throw UsageError(tr("{0} needs a file name", names));
    // A shell leaves ~ alone after an equals sign, and on Windows everywhere.
    return text.starts_with('~') ? typed_path(text) : path_from(text);
}

/// `locate` turns the path that was typed into the one that is kept.
template <class Path, class Locate = std::identity>
CLI::Option* add_path(CLI::App& app, const std::string& names, Path& target, const std::string& help,
                      Locate locate = {}) {
    const auto read = [&target, names, locate](const std::string& text) { target = locate(flag_path(names, text)); };
    return app.add_option_function<std::string>(names, read, help)->type_name("FILE");
}

/// A file to read, or a link.
template <class Path>
CLI::Option* add_input(CLI::App& app, const std::string& names, Path& target, const std::string& help) {
    return add_path(app, names, target, help, file_or_linked_file);
}

inline void add_threads(CLI::App& app, unsigned& threads) {
    add_number(app, "--threads", threads, {1, 256}, tr("Threads to use; the result is the same (default: all cores)"));
}

template <class Value>
struct Choice {
    Value value;
    std::string_view name;
};

/// Each row of `table` has a `name`, and a `value` unless the target is made from the row. The table must be static.
template <class Target, class Table>
void add_choice(CLI::App& app, const std::string& names, Target& target, const Table& table, const std::string& help) {
    std::vector<std::string> choices;
    choices.reserve(table.size());
    for (const auto& row : table) choices.emplace_back(row.name);
    const auto read = [&target, names, &table, choices](const std::string& text) {
        const auto found = std::ranges::find(choices, text);
        if (found == choices.end())
            throw UsageError(
                tr("{0} must be one of {1}, not \"{2}\"", names, fmt::format("{}", fmt::join(choices, ", ")), text));
        const auto& row = table[found - choices.begin()];
        if constexpr (requires { row.value; }) {
            target = row.value;
        } else {
            target.emplace(row);
        }
    };
    app.add_option_function<std::string>(names, read, help)->type_name(fmt::format("{{{}}}", fmt::join(choices, ",")));
}

}  // namespace tetris::cli
