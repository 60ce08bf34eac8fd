#include "io/replay_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>
#include <utility>

#include "io/art_format.hpp"
#include "io/color_text.hpp"
#include "io/deal_text.hpp"
#include "io/field_text.hpp"
#include "io/json/json.hpp"
#include "io/mode_choices.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// In the order of `Edit::Kind`. Steps have a list of their own.
constexpr std::array<std::string_view, 7> edit_names{"undo",        "redo",   "arrange", "gravity_on",
                                                     "gravity_off", "attack", "resign"};
constexpr std::array bot_keys{"bot", "opponent_bot"};

std::vector<Tetromino> pieces_under(const Json& object, std::string_view key) {
    return parse_pieces(as_text(member(object, key), key));
}

/// One of a replay's "edits". Throws `Error`, also if a game with this setup cannot have it.
RecordedEdit parse_edit(const Json& value, const Setup& setup) {
    const Json& object = as_object(value, "edits");
    Edit edit{static_cast<Edit::Kind>(index_among(member(object, "edit"), "edit", edit_names))};
    const bool suits_mode = edit.kind == Edit::Kind::attack ? setup.kind().has_opponent : setup.kind().is_editable;
    if (!suits_mode && edit.kind != Edit::Kind::resign) {
        throw Error(tr("this mode has no edit {0}", quote(member(object, "edit"))));
    }
    if (edit.kind == Edit::Kind::attack) edit.rows = as_number(member(object, "rows"), "rows", {1, Stack::max_rows});
    if (edit.kind == Edit::Kind::arrange) {
        const std::vector<Tetromino> held = pieces_under(object, "hold");
        if (held.size() > 1) throw Error(tr("only one piece can be held"));
        edit.arrangement = {parse_field(member(object, "field"), "field", setup.rules().empty_field()),
                            held.empty() ? std::nullopt : std::optional(held[0]), pieces_under(object, "queue")};
    }
    return {static_cast<std::size_t>(as_count(member(object, "inputs_before"), "inputs_before")),
            Milliseconds(as_number(member(object, "time_ms"), "time_ms", {0, INT32_MAX})), std::move(edit)};
}

OrderedJson format_edit(const RecordedEdit& recorded) {
    const Edit& edit = recorded.edit;
    OrderedJson object{{"inputs_before", recorded.inputs_before},
                       {"time_ms", recorded.time.count()},
                       {"edit", edit_names[static_cast<std::size_t>(edit.kind)]}};
    if (edit.kind == Edit::Kind::attack) object["rows"] = edit.rows;
    if (const std::optional<Arrangement>& arranged = edit.arrangement) {
        object["field"] = format_field(arranged->field);
        object["hold"] = arranged->held ? std::string{letter_of(*arranged->held)} : "";
        object["queue"] = text_of_deal(arranged->queue);
    }
    return object;
}

/// A step is [time in ms, direction, x, rows, flags]. The flags add 1 for hold, 2 for a forced reset and 4 to reset
/// all.
RecordedEdit parse_step(const Json& step) {
    if (as_list(step, "steps").size() != 5) throw Error(tr("a step must be five numbers, not {0}", quote(step)));
    const auto number = [&](std::size_t index, Range range) { return as_number(step[index], "steps", range); };
    const Range any{INT32_MIN, INT32_MAX};
    const auto flags = static_cast<unsigned>(number(4, {0, 7}));
    const ControllerMove move{number(1, any),    number(2, any),    number(3, {0, INT32_MAX}),
                              (flags & 1U) != 0, (flags & 2U) != 0, (flags & 4U) != 0};
    return {.time = Milliseconds(number(0, {0, INT32_MAX})), .edit = {.kind = Edit::Kind::step, .move = move}};
}

OrderedJson format_step(const RecordedEdit& step) {
    const ControllerMove& move = step.edit.move;
    return {step.time.count(), move.direction, move.x, move.rows,
            (move.holds ? 1 : 0) + (move.forces_reset ? 2 : 0) + (move.resets_all ? 4 : 0)};
}

/// An input is the milliseconds since the one before, left out if 0, and one of these letters.
struct Letters {
    Button button;
    char press;
    char release;
    char charged_press = press;
};
constexpr std::array<Letters, 8> input_letters{{
    {Button::left, 'L', 'l', '<'},
    {Button::right, 'R', 'r', '>'},
    {Button::soft_drop, 'S', 's'},
    {Button::hard_drop, 'D', 'd'},
    {Button::turn, 'C', 'c'},
    {Button::turn_back, 'B', 'b'},
    {Button::half_turn, 'A', 'a'},
    {Button::hold, 'H', 'h'},
}};
static_assert(input_letters.size() == button_count, "a new button needs letters of its own");

struct ChangeKey {
    std::string_view key;
    std::optional<int> RuleChanges::* field;
    Range range;
};

constexpr std::array change_keys{
    ChangeKey{"width", &RuleChanges::width, allowed::width},
    ChangeKey{"height", &RuleChanges::height, allowed::height},
    ChangeKey{"drop_interval_ms", &RuleChanges::drop_interval_ms, allowed::drop_interval_ms},
    ChangeKey{"lock_delay_ms", &RuleChanges::lock_delay_ms, allowed::lock_delay_ms},
    ChangeKey{"side_step_ms", &RuleChanges::side_step_ms, allowed::side_step_ms},
    ChangeKey{"queue_length", &RuleChanges::queue_length, allowed::queue_length},
    ChangeKey{"piece_limit", &RuleChanges::piece_limit, allowed::piece_limit},
    ChangeKey{"time_limit_s", &RuleChanges::time_limit_s, allowed::time_limit_s},
};

Handling parse_handling(const Json& object) {
    const auto number = [&](std::string_view key, Range range) { return as_number(member(object, key), key, range); };
    return {number("repeat_delay_ms", allowed::repeat_delay_ms),
            number("repeat_rate_ms", allowed::repeat_rate_ms),
            number("soft_drop_ms", allowed::soft_drop_ms),
            as_number(object.value("repeat_pause_ms", Json(0)), "repeat_pause_ms", allowed::repeat_pause_ms),
            as_switch(object.value("early_turn", Json(false)), "early_turn"),
            as_switch(object.value("early_hold", Json(false)), "early_hold")};
}

OrderedJson format_handling(const Handling& handling) {
    OrderedJson object{{"repeat_delay_ms", handling.repeat_delay_ms},
                       {"repeat_rate_ms", handling.repeat_rate_ms},
                       {"soft_drop_ms", handling.soft_drop_ms}};
    if (handling.repeat_pause_ms != 0) object["repeat_pause_ms"] = handling.repeat_pause_ms;
    if (handling.early_turn) object["early_turn"] = true;
    if (handling.early_hold) object["early_hold"] = true;
    return object;
}

std::vector<Input> parse_inputs(std::string_view text, Milliseconds duration) {
    std::vector<Input> inputs;
    Milliseconds time{};
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end; ++next) {
        std::uint32_t delay = 0;
        const auto [after, error] = std::from_chars(next, end, delay);
        next = after;
        time += Milliseconds(delay);
        const char letter = next == end ? '\0' : *next;
        const auto found = std::ranges::find_if(input_letters, [letter](Letters row) {
            return letter == row.press || letter == row.release || letter == row.charged_press;
        });
        if (found == input_letters.end() || error == std::errc::result_out_of_range || time > duration) {
            throw Error(tr("input {0} is damaged", inputs.size() + 1));
        }
        inputs.push_back(
            {time, found->button, letter != found->release, letter != found->release && letter != found->press});
    }
    return inputs;
}

std::string format_inputs(const std::vector<Input>& inputs) {
    std::string text;
    Milliseconds time{};
    for (const Input& input : inputs) {
        if (input.time != time) text += std::to_string((input.time - time).count());
        const Letters letters = *std::ranges::find(input_letters, input.button, &Letters::button);
        const char press = input.charged ? letters.charged_press : letters.press;
        text += input.pressed ? press : letters.release;
        time = input.time;
    }
    return text;
}

Replay parse_match(const Json& file) {
    Warnings ignored;
    if (!file.contains("inputs")) throw Error(tr("this is not a replay: it has no \"inputs\""));
    check_format_version(file, newest_replay_version);
    const auto number = [&](std::string_view key, Range range) { return as_number(member(file, key), key, range); };

    Replay replay;
    replay.version =
        static_cast<int>(std::max<std::int64_t>(1, as_count(file.value("format_version", Json(1)), "format_version")));
    Setup& setup = replay.setup;
    setup.rule_set = as_choice(member(file, "rules"), "rules", rule_sets).value;
    setup.mode = Mode(as_choice(member(file, "mode"), "mode", modes));
    setup.contest_level = number("contest_level", allowed::contest_level);
    setup.seed = static_cast<std::uint64_t>(as_count(member(file, "seed"), "seed"));
    for (const auto& [key, field, range] : change_keys) {
        if (file.contains(key)) setup.changes.*field = number(key, range);
    }
    setup.changes.hate = as_switch(member(file, "hate"), "hate");
    parse_mode_choices(file, setup);
    setup.handling = parse_handling(file);
    if (file.contains("color")) {
        if (setup.mode.row().name == painting_mode.name) setup.mode = Mode(painting_mode);
        Palette& palette = setup.palette.emplace();
        for (const Tetromino type : all_tetrominoes) {
            palette[type] = as_color(member(as_object(file["color"], "color"), color_keys[type]), "color", ignored);
        }
    }
    replay.duration = Milliseconds(number("duration_ms", {0, static_cast<int>(Milliseconds(longest_replay).count())}));
    replay.score = as_count(member(file, "score"), "score", INT64_MIN);
    replay.inputs = parse_inputs(as_text(member(file, "inputs"), "inputs"), replay.duration);
    if (replay.version >= 2 && file.contains("handling_changes")) {
        for (const Json& change : as_list(file["handling_changes"], "handling_changes")) {
            const Json& before = member(as_object(change, "handling_changes"), "inputs_before");
            replay.handling_changes.push_back(
                {static_cast<std::size_t>(as_count(before, "inputs_before")), parse_handling(change)});
        }
    }
    setup.is_by_steps = file.contains("steps");
    if (setup.is_by_steps) {
        if (!setup.is_contest()) throw Error(tr("only a contest level has steps"));
        for (const Json& step : as_list(file["steps"], "steps")) replay.edits.push_back(parse_step(step));
    }
    for (std::size_t seat = 0; seat < bot_keys.size(); ++seat)
        setup.bot_names[seat] = as_text(file.value(bot_keys[seat], Json("")), bot_keys[seat]);
    if (file.contains("edits")) {
        for (const Json& edit : as_list(file["edits"], "edits")) replay.edits.push_back(parse_edit(edit, setup));
    }
    return replay;
}

OrderedJson format_match(const Replay& replay) {
    const Setup& setup = replay.setup;
    OrderedJson file{{"format_version", replay.version},
                     {"rules", info_of(setup.rule_set).name},
                     {"mode", setup.mode.row().name},
                     {"contest_level", setup.contest_level},
                     {"seed", setup.seed}};
    for (const auto& [key, field, range] : change_keys) {
        if (const std::optional<int> change = setup.changes.*field) file[std::string(key)] = *change;
    }
    file["hate"] = setup.changes.hate;
    format_mode_choices(setup, file);
    for (const Tetromino type : all_tetrominoes) {
        if (setup.palette) file["color"][std::string(color_keys[type])] = text_of((*setup.palette)[type]);
    }
    file.update(format_handling(setup.handling));
    for (const auto& [inputs_before, handling] : replay.handling_changes) {
        file["handling_changes"].emplace_back(format_handling(handling))["inputs_before"] = inputs_before;
    }
    for (std::size_t seat = 0; seat < bot_keys.size(); ++seat) {
        if (!setup.bot_names[seat].empty()) file[bot_keys[seat]] = setup.bot_names[seat];
    }
    if (setup.is_by_steps) file["steps"] = OrderedJson::array();
    for (const RecordedEdit& edit : replay.edits) {
        const bool is_step = edit.edit.kind == Edit::Kind::step;
        file[is_step ? "steps" : "edits"].push_back(is_step ? format_step(edit) : format_edit(edit));
    }
    file.update(
        {{"duration_ms", replay.duration.count()}, {"score", replay.score}, {"inputs", format_inputs(replay.inputs)}});
    return file;
}

}  // namespace

Replay parse_replay(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    Replay replay = parse_match(file);
    if (file.contains("other_matches")) {
        for (const Json& match : as_list(file["other_matches"], "other_matches")) {
            replay.other_matches.push_back(parse_match(as_object(match, "other_matches")));
        }
    }
    const std::size_t matches = 1 + replay.other_matches.size();
    const bool is_whole = replay.setup.seats() == 1
                              ? matches == 1
                              : matches % 2 == 0 && std::cmp_less_equal(matches / 2, replay.setup.most_rounds());
    const auto kind_of = [](const Replay& one) {
        const Setup& setup = one.setup;
        return std::tuple(setup.rule_set, setup.mode, setup.opponent, setup.changes.width, setup.changes.height);
    };
    const auto is_alike = [&](const Replay& other) { return kind_of(other) == kind_of(replay); };
    if (!is_whole || !std::ranges::all_of(replay.other_matches, is_alike))
        throw Error(tr("its \"other_matches\" do not make whole rounds of this mode"));
    return replay;
}

std::string format_replay(const Replay& replay) {
    OrderedJson file = format_match(replay);
    for (const Replay& match : replay.other_matches) file["other_matches"].push_back(format_match(match));
    // Indented, each step would take seven lines.
    return json_text(file, replay.setup.is_by_steps ? -1 : 2) + "\n";
}

Replay load_replay(const std::filesystem::path& file) {
    const std::string text = read_file(file, max_replay_size);
    return naming_file(file, [&] { return parse_replay(text); });
}

}  // namespace tetris
