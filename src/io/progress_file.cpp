#include "io/progress_file.hpp"

#include "game/lesson.hpp"
#include "io/json/json.hpp"
#include "io/mode_choices.hpp"
#include "io/records.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr int progress_format_version = 1;
/// Far more than anyone plays, and far from overflowing.
constexpr Range any_count{0, 1'000'000'000};

PlayChoices parse_play_choices(const Json& object) {
    PlayChoices choices;
    Setup& game = choices.game;
    game.rule_set = as_choice(member(object, "rules"), "rules", rule_sets).value;
    game.mode = Mode(as_choice(member(object, "mode"), "mode", modes));
    game.contest_level = as_number(member(object, "contest_level"), "contest_level", allowed::contest_level);
    parse_mode_choices(object, game);
    for (const auto& goal : as_object(member(object, "goals"), "goals").items()) {
        Setup with_goal{.mode = Mode(as_choice(goal.key(), "goals", modes))};
        parse_mode_choices(Json{{"goal", goal.value()}}, with_goal);
        choices.goals[with_goal.mode] = with_goal.goal_lines();
    }
    return choices;
}

OrderedJson format_play_choices(const PlayChoices& choices) {
    const Setup& game = choices.game;
    OrderedJson object{{"rules", info_of(game.rule_set).name},
                       {"mode", game.mode.row().name},
                       {"contest_level", game.contest_level},
                       {"goals", OrderedJson::object()}};
    for (const auto& [mode, goal] : choices.goals) object["goals"][std::string(mode.row().name)] = goal;
    format_mode_choices(game, object);
    return object;
}

auto telling_of_damage(std::vector<std::string>& problems) {
    return [&problems](std::string_view fault, const std::string& kept) {
        problems.push_back(tr("Your progress could not be read ({0}), so it was set aside as {1}", fault, kept));
    };
}

}  // namespace

Progress parse_progress(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, progress_format_version);
    const auto count = [](const Json& record, std::string_view key) {
        return as_number(member(record, key), key, any_count);
    };
    Progress progress{parse_play_choices(as_object(member(file, "choices"), "choices"))};
    const Json& rungs = as_list(member(file, "ladder"), "ladder");
    for (std::size_t rung = 0; rung < std::min(rungs.size(), ladder.size()); ++rung)
        progress.ladder_records[rung] = {count(as_object(rungs[rung], "ladder"), "wins"), count(rungs[rung], "losses")};
    for (const auto& lesson : as_object(member(file, "lessons"), "lessons").items()) {
        const Json& object = as_object(lesson.value(), "lessons");
        LessonRecord& record = progress.lessons[lesson.key()];
        record = {as_number(member(object, "stars"), "stars", {0, most_stars}), count(object, "tries")};
        for (const Json& result : as_list(member(object, "recent"), "recent"))
            record.recent.push_back(as_number(result, "recent", {0, 1}));
    }
    return progress;
}

std::string format_progress(const Progress& progress) {
    OrderedJson file{{"format_version", progress_format_version}, {"choices", format_play_choices(progress.choices)}};
    for (const auto& [wins, losses] : progress.ladder_records)
        file["ladder"].push_back({{"wins", wins}, {"losses", losses}});
    file["lessons"] = OrderedJson::object();
    for (const auto& [key, record] : progress.lessons)
        file["lessons"][key] = {{"stars", record.stars}, {"tries", record.tries}, {"recent", record.recent}};
    return json_text(file, 2) + "\n";
}

Progress load_progress(const UserFolder& folder, std::vector<std::string>& problems) {
    return folder.exists() ? read_records(folder.progress(), parse_progress, telling_of_damage(problems)) : Progress();
}

void save_progress(const UserFolder& folder, const Progress& progress, std::vector<std::string>& problems) {
    change_records(folder.progress(), parse_progress, format_progress, telling_of_damage(problems),
                   [&](Progress& kept) {
                       kept.take_in(progress);
                       kept.choices = progress.choices;
                       return true;
                   });
}

}  // namespace tetris
