#include "io/score_file.hpp"

#include "io/json/json.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr int score_format_version = 1;

HighScore read_score(const Json& value) {
    const Json& entry = as_object(value, tr("a score"));
    const auto text = [&](std::string_view key) { return as_text(member(entry, key), key); };
    return {.name = text("name"),
            .date = text("date"),
            .score = as_count(member(entry, "score"), "score", INT64_MIN),
            .lines = as_number(member(entry, "lines"), "lines", {0, INT32_MAX}),
            .time = Milliseconds(as_count(member(entry, "time_ms"), "time_ms")),
            .replay = text("replay")};
}

}  // namespace

HighScores parse_scores(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, score_format_version);
    HighScores scores;
    for (const auto& table : as_object(member(file, "tables"), "tables").items()) {
        for (const Json& entry : as_list(table.value(), tr("a table"))) {
            scores.tables[table.key()].push_back(read_score(entry));
        }
    }
    const Json recent = file.value("recent", Json::object());
    for (const auto& games : as_object(recent, "recent").items()) {
        for (const Json& merit : as_list(games.value(), "recent")) {
            scores.recent[games.key()].push_back(as_count(merit, "recent", INT64_MIN));
        }
    }
    return scores;
}

std::string format_scores(const HighScores& scores) {
    OrderedJson tables = OrderedJson::object();
    for (const auto& [name, table] : scores.tables) {
        for (const HighScore& entry : table) {
            tables[name].push_back({{"name", entry.name},
                                    {"date", entry.date},
                                    {"score", entry.score},
                                    {"lines", entry.lines},
                                    {"time_ms", entry.time.count()},
                                    {"replay", entry.replay}});
        }
    }
    OrderedJson file{{"format_version", score_format_version}, {"tables", tables}};
    if (!scores.recent.empty()) file["recent"] = scores.recent;
    return json_text(file, 2) + "\n";
}

}  // namespace tetris
