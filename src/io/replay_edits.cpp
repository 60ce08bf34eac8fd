#include "io/replay_edits.hpp"

#include <algorithm>
#include <array>

#include "io/deal_text.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// In the order of `Edit::Kind`.
constexpr std::array<std::string_view, 6> edit_names{"undo", "redo", "arrange", "gravity_on", "gravity_off", "attack"};
constexpr char empty_letter = '.';
constexpr char garbage_letter = '#';

std::vector<Tetromino> pieces_in(const Json& object, std::string_view key) {
    return parse_pieces(as_text(member(object, key), key));
}

Playfield parse_field(const Json& rows, Playfield field) {
    int y = static_cast<int>(as_list(rows, "field").size());
    const auto refuse_if = [](bool is_wrong) {
        if (is_wrong) throw Error(tr("an arranged field does not suit the rules"));
    };
    refuse_if(y > field.stack().rows());
    for (const Json& row : rows) {
        const std::string letters = as_text(row, "field");
        refuse_if(std::ssize(letters) != field.stack().width());
        --y;
        for (int x = 0; x < field.stack().width(); ++x) {
            const auto type = std::ranges::find(all_tetrominoes, letters[x], letter_of);
            refuse_if(type == all_tetrominoes.end() && letters[x] != empty_letter && letters[x] != garbage_letter);
            if (letters[x] != empty_letter)
                field.fill({x, y}, type == all_tetrominoes.end() ? garbage_block : Block{*type});
        }
    }
    return field;
}

OrderedJson format_field(const Playfield& field) {
    OrderedJson rows = OrderedJson::array();
    for (int y = field.stack().height() - 1; y >= 0; --y) {
        std::string letters;
        for (const std::optional<Block>& block : field.blocks().row(y)) {
            const char filled = block && block != garbage_block ? letter_of(block->type) : garbage_letter;
            letters += block ? filled : empty_letter;
        }
        rows.push_back(letters);
    }
    return rows;
}

}  // namespace

RecordedEdit parse_edit(const Json& value, const Setup& setup) {
    const Json& object = as_object(value, "edits");
    Edit edit{static_cast<Edit::Kind>(index_among(member(object, "edit"), "edit", edit_names))};
    if (!(edit.kind == Edit::Kind::attack ? setup.kind().has_opponent : setup.kind().is_editable)) {
        throw Error(tr("this mode has no edit {0}", quote(member(object, "edit"))));
    }
    if (edit.kind == Edit::Kind::attack) edit.rows = as_number(member(object, "rows"), "rows", {1, Stack::max_rows});
    if (edit.kind == Edit::Kind::arrange) {
        const std::vector<Tetromino> held = pieces_in(object, "hold");
        if (held.size() > 1) throw Error(tr("only one piece can be held"));
        edit.arrangement = {parse_field(member(object, "field"), setup.rules().empty_field()),
                            held.empty() ? std::nullopt : std::optional(held[0]), pieces_in(object, "queue")};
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

}  // namespace tetris
