#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/color_text.hpp"
#include "io/json/json.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

/// `expected` is what a sentence such as "x must be a list" ends in.
[[noreturn]] void must_be(const Json& value, std::string_view name, std::string_view expected) {
    throw Error(tr("{0} must be {1}, not {2}", name, expected, quote(value)));
}

}  // namespace

std::string json_text(const OrderedJson& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string quote(const Json& value) {
    return printable(value.dump(-1, ' ', false, Json::error_handler_t::replace).substr(0, 200), 40);
}

std::optional<std::int64_t> whole_number(const Json& value) {
    if (!value.is_number()) return std::nullopt;
    const double number = value.get<double>();
    constexpr double exact_below = 0x1p53;
    if (std::abs(number) >= exact_below || number != std::floor(number)) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

const Json& member(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    if (found == object.end()) throw Error(tr("\"{0}\" is missing", key));
    return *found;
}

const Json& as_object(const Json& value, std::string_view name) {
    if (!value.is_object()) must_be(value, name, tr("an object in { }"));
    return value;
}

const Json& as_list(const Json& value, std::string_view name) {
    if (!value.is_array()) must_be(value, name, tr("a list in [ ]"));
    return value;
}

std::string as_text(const Json& value, std::string_view name) {
    if (!value.is_string()) must_be(value, name, tr("text in quotes"));
    return value.get<std::string>();
}

bool as_switch(const Json& value, std::string_view name) {
    if (!value.is_boolean()) must_be(value, name, tr("true or false"));
    return value.get<bool>();
}

int as_number(const Json& value, std::string_view name, Range range) {
    const std::optional<std::int64_t> number = whole_number(value);
    if (!number || !range.contains(*number)) {
        must_be(value, name, tr("a whole number from {0} to {1}", range.low, range.high));
    }
    return static_cast<int>(*number);
}

std::int64_t as_count(const Json& value, std::string_view name, std::int64_t low) {
    const std::optional<std::int64_t> number = whole_number(value);
    if (!number || *number < low)
        must_be(value, name, low == 0 ? tr("a whole number, 0 or more") : tr("a whole number"));
    return *number;
}

Color as_color(const Json& value, std::string_view name, Warnings& warnings) {
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    const std::optional<Color> color = color_from(text);
    if (!color) must_be(value, name, tr("a colour of six hex digits, such as \"0xCC6666\""));
    if (hex_digits_of(text).size() == 7) {
        warn(warnings, tr("{0} has seven digits; {1} is used", name, text_of(*color)));
    }
    return *color;
}

std::size_t index_among(const Json& value, std::string_view name, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, value.is_string() ? value.get<std::string>() : "");
    if (found == choices.end())
        must_be(value, name, tr("one of {0}", fmt::format("\"{}\"", fmt::join(choices, "\", \""))));
    return static_cast<std::size_t>(found - choices.begin());
}

void check_format_version(const Json& object, int newest) {
    const auto version = object.find("format_version");
    if (version != object.end() && as_count(*version, "format_version") > newest) {
        throw NewerFormat(
            tr("format_version {0} needs a newer release; this one reads up to {1}", quote(*version), newest));
    }
}

void warn_of_unknown_keys(const Json& object, std::span<const std::string_view> known, Warnings& warnings) {
    for (const auto& item : object.items()) {
        if (std::ranges::find(known, item.key()) == known.end()) {
            warn(warnings, tr("unknown key {0} is ignored", quote(item.key())));
        }
    }
}

void warn(Warnings& warnings, std::string message) {
    constexpr std::size_t most = 20;
    if (warnings.size() < most) {
        warnings.push_back(std::move(message));
    } else if (warnings.size() == most) {
        warnings.emplace_back(tr("there are more warnings, which are not shown"));
    }
}

}  // namespace tetris
