#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/range.hpp"
#include "tetris/core/color.hpp"
#include "tetris/core/error.hpp"

// What all our JSON formats share. Each reader throws an `Error` that names the place and the fault.

namespace tetris {

using Json = nlohmann::json;
/// For writing: keys stay in the order given.
using OrderedJson = nlohmann::ordered_json;
using Warnings = std::vector<std::string>;

inline constexpr int max_list_length = 200'000;
inline constexpr int max_nesting = 16;

/// Parses a document whose top is an object. Comments and a byte order mark are allowed.
Json parse_json_object(std::string_view text, Warnings& warnings);

/// `text` with `value` at the end of a path of keys, and all else as it was: comments, other keys, layout. It must be
/// a text that `parse_json_object` accepts, in which any of the outer keys that it has hold objects.
std::string with_member(std::string text, std::span<const std::string_view> keys, const std::string& value);

/// Bytes that are not UTF-8 are replaced, not thrown on.
std::string json_text(const OrderedJson& json, int indent = -1);

/// A short quotation of a value, for a message.
std::string quote(const Json& value);
/// 5 and 5.0 are whole numbers; 5.5, "5" and true are not.
std::optional<std::int64_t> whole_number(const Json& value);

/// The value of a key that must be there.
const Json& member(const Json& object, std::string_view key);
const Json& as_object(const Json& value, std::string_view name);
const Json& as_list(const Json& value, std::string_view name);
std::string as_text(const Json& value, std::string_view name);
bool as_switch(const Json& value, std::string_view name);
int as_number(const Json& value, std::string_view name, Range range);
std::int64_t as_count(const Json& value, std::string_view name, std::int64_t low = 0);
Color as_color(const Json& value, std::string_view name, Warnings& warnings);
std::size_t index_among(const Json& value, std::string_view name, std::span<const std::string_view> choices);

/// The `value` of the row that has this `name`.
template <class Table>
const auto& as_choice(const Json& value, std::string_view name, const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& row : table) names.push_back(row.name);
    return table[index_among(value, name, names)];
}

/// The file is not damaged: it comes from a later release than this one.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// Throws `NewerFormat`.
void check_format_version(const Json& object, int newest);
void warn_of_unknown_keys(const Json& object, std::span<const std::string_view> known, Warnings& warnings);
/// Adds a warning, unless there are so many already that nobody would read it.
void warn(Warnings& warnings, std::string message);

}  // namespace tetris
