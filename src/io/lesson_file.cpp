#include "io/lesson_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "io/deal_text.hpp"
#include "io/field_text.hpp"
#include "io/gallery.hpp"
#include "io/json/json.hpp"
#include "io/queue_pattern.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr int lesson_format_version = 1;
constexpr std::size_t max_lesson_size = mebibyte / 8;
constexpr int most_lesson_count = most_lesson_pieces;

struct ClearName {
    std::string_view name;
    WantedClear clear;
};

// Not a phrase: as they are written in a file.
constexpr std::array<ClearName, 10> clear_names{{{"single", {1}},
                                                 {"double", {2}},
                                                 {"triple", {3}},
                                                 {"tetris", {4}},
                                                 {"mini t-spin single", {1, Spin::mini}},
                                                 {"mini t-spin double", {2, Spin::mini}},
                                                 {"t-spin single", {1, Spin::full}},
                                                 {"t-spin double", {2, Spin::full}},
                                                 {"t-spin triple", {3, Spin::full}},
                                                 {"perfect clear", {.is_perfect = true}}}};

/// In the order of `Lesson::Help`.
constexpr std::array<std::string_view, 3> help_names{"none", "outlines", "keys"};

/// Moved to the corner, and with any rows between its parts closed up, as clearing them would.
std::set<std::pair<int, int>> shape_of(std::span<const Point> cells) {
    std::set<int> rows;
    for (const Point cell : cells) rows.insert(cell.y);
    const int left = std::ranges::min(cells, {}, &Point::x).x;
    std::set<std::pair<int, int>> shape;
    for (const Point cell : cells) shape.emplace(cell.x - left, std::distance(rows.begin(), rows.find(cell.y)));
    return shape;
}

LessonStep parse_lesson_step(const Json& rows, const std::string& name, const Stack& stack) {
    std::map<char, std::vector<Point>> cells_by_sign;
    // Not a phrase: the signs. A # only helps the author to see the field.
    parse_rows(rows, name, stack, "#IOTSZJLiotszjl").for_each([&](Point at, char sign) {
        if (sign != '.' && sign != '#') cells_by_sign[sign].push_back(at);
    });
    if (cells_by_sign.empty()) throw Error(tr("{0} has no piece in it", name));
    LessonStep step;
    for (const auto& [sign, cells] : cells_by_sign) {
        const Tetromino type = parse_pieces(std::string{sign}).front();
        const auto is_drawn = [shape = shape_of(cells)](const Cells& turned) { return shape_of(turned) == shape; };
        if (std::ranges::none_of(srs_rotation().shapes[type], is_drawn))
            throw Error(tr("in {0}, the cells marked {1} are not one {2} piece", name, sign, letter_of(type)));
        std::ranges::copy(cells, step.emplace_back(Outline{{type}}).cells.begin());
    }
    return step;
}

void parse_lesson_steps(const Json& outlines, Lesson& lesson) {
    // One drawing needs no list round it.
    const bool is_one = !as_list(outlines, "outlines").empty() && outlines[0].is_string();
    for (const Json& rows : is_one ? Json::array({outlines}) : outlines) {
        const std::string name = is_one ? "outlines" : tr("drawing {0} of the outlines", lesson.steps.size() + 1);
        lesson.steps.push_back(parse_lesson_step(rows, name, lesson.start.field.stack()));
    }
}

/// One that a piece can appear over, and that could be left after a clear.
Playfield parse_lesson_field(const Json& rows, std::string_view name) {
    const Rules rules = modern_rules();
    Playfield field = parse_field(rows, name, rules.empty_field());
    const Stack& stack = field.stack();
    if (stack.height() > rules.visible_rows)
        throw Error(tr("{0} has {1} rows, and may have {2}", name, stack.height(), rules.visible_rows));
    for (int y = 0; y < stack.height(); ++y) {
        if (stack.row(y) == stack.full_row()) throw Error(tr("row {0} of {1} is full", std::ssize(rows) - y, name));
    }
    return field;
}

void parse_lesson_pieces(const Json& file, Lesson& lesson) {
    Pattern pattern = parse_pattern(as_text(member(file, "queue"), "queue"));
    if (pattern.empty() || pieces_in(pattern) > most_lesson_pieces)
        throw Error(tr("the queue must have from 1 to {0} pieces", most_lesson_pieces));
    Random any(0);
    lesson.start.queue = draw_queue(pattern, any);
    if (std::ranges::any_of(pattern, [](const PatternPart& part) { return part.among.size() > 1; }))
        lesson.bags = std::move(pattern);
    const std::vector<Tetromino> held = parse_pieces(as_text(file.value("hold", Json("")), "hold"));
    if (held.size() > 1) throw Error(tr("only one piece can be held"));
    if (!held.empty()) lesson.start.held = held[0];
}

void parse_lesson_goal(const Json& object, Lesson& lesson, Warnings& warnings) {
    constexpr std::array<std::string_view, 7> keys{"outlines",     "finesse", "lines",  "combo",
                                                   "back_to_back", "clears",  "picture"};
    warn_of_unknown_keys(object, keys, warnings);
    const auto is_on = [&](const char* key) { return as_switch(object.value(key, Json(false)), key); };
    const auto count = [&](const char* key) {
        return as_number(object.value(key, Json(0)), key, {0, most_lesson_count});
    };
    LessonGoal& goal = lesson.goal;
    goal = {is_on("outlines"), is_on("finesse"), object.contains("picture"),
            count("lines"),    count("combo"),   count("back_to_back")};
    if (object.contains("clears")) {
        for (const Json& name : as_list(object["clears"], "clears"))
            goal.clears.push_back(as_choice(name, "clears", clear_names).clear);
    }
    if (goal.paints_picture) lesson.picture = parse_lesson_field(object["picture"], "picture");
    if (goal.fills_outlines && lesson.steps.empty())
        throw Error(tr("it needs \"outlines\" to fill, or another \"goal\""));
    if (!goal.fills_outlines && !goal.paints_picture && goal.lines + goal.combo + goal.back_to_back == 0 &&
        goal.clears.empty())
        throw Error(tr("the goal asks for nothing"));
}

Palette parse_lesson_colors(const Json& object, Warnings& warnings) {
    Palette palette = play_palette;
    for (const auto& item : as_object(object, "colors").items()) {
        for (const Tetromino type : parse_pieces(item.key()))
            palette[type] = as_color(item.value(), "colors", warnings);
    }
    return palette;
}

bool is_shipped_lesson(const std::filesystem::path& file) {
    return file.parent_path().filename() == "lessons" && file.parent_path().parent_path().filename() == "config";
}

}  // namespace

Lesson parse_lesson(std::string_view text, Warnings& warnings) {
    const Json file = parse_json_object(text, warnings);
    check_format_version(file, lesson_format_version);
    constexpr std::array<std::string_view, 14> keys{"format_version", "title", "chapter", "text",      "field",
                                                    "queue",          "hold",  "goal",    "outlines",  "mirror",
                                                    "help",           "par",   "colors",  "background"};
    warn_of_unknown_keys(file, keys, warnings);
    const auto words = [&](const char* key) { return as_text(file.value(key, Json("")), key); };
    Lesson lesson{words("title"), words("chapter"), words("text")};
    lesson.start.field = parse_lesson_field(file.value("field", Json::array()), "field");
    parse_lesson_pieces(file, lesson);
    parse_lesson_steps(file.value("outlines", Json::array()), lesson);
    parse_lesson_goal(as_object(file.value("goal", Json{{"outlines", true}}), "goal"), lesson, warnings);
    lesson.may_be_mirrored = as_switch(file.value("mirror", Json(false)), "mirror");
    lesson.help = static_cast<Lesson::Help>(index_among(file.value("help", Json("outlines")), "help", help_names));
    for (const LessonStep& step : lesson.steps) lesson.par += static_cast<int>(step.size());
    if (lesson.par > lesson.pieces())
        throw Error(tr("there are {0} outlines, but only {1} pieces", lesson.par, lesson.pieces()));
    if (lesson.par == 0) lesson.par = lesson.pieces();
    if (file.contains("par")) lesson.par = as_number(file["par"], "par", {1, lesson.pieces()});
    if (file.contains("colors")) lesson.palette = parse_lesson_colors(file["colors"], warnings);
    if (file.contains("background")) lesson.background = as_color(file["background"], "background", warnings);
    return lesson;
}

Lesson load_lesson(const std::filesystem::path& file, Warnings& warnings) {
    const std::string text = read_file(file, max_lesson_size);
    Warnings found;
    Lesson lesson = naming_file(file, [&] { return parse_lesson(text, found); });
    for (const std::string& warning : found) warnings.push_back(text_of(file) + ": " + warning);
    if (is_shipped_lesson(file)) {
        for (std::string* words : {&lesson.title, &lesson.chapter, &lesson.text})
            *words = tr_as("lesson", words->c_str());
    }
    if (lesson.title.empty()) lesson.title = title_from(file);
    return lesson;
}

std::vector<std::filesystem::path> all_lesson_files(const Folders& folders) {
    std::vector files = art_files_in(folders.shipped_art.parent_path() / "lessons", lesson_extension);
    if (folders.user.exists())
        std::ranges::move(art_files_in(folders.user.lessons(), lesson_extension), std::back_inserter(files));
    return files;
}

std::string lesson_key(const std::filesystem::path& file) {
    const std::string stem = text_of(file.stem());
    return is_shipped_lesson(file) ? stem.substr(stem.find('-') + 1) : text_of(file.filename());
}

}  // namespace tetris
