#include "io/bot_messages.hpp"

#include <algorithm>

#include "game/garbage.hpp"
#include "io/json/json.hpp"
#include "tetris/core/error.hpp"

namespace tetris {
namespace {

std::string tbp_name(Tetromino type) { return {letter_of(type)}; }

OrderedJson tbp_names(const std::vector<Tetromino>& pieces) {
    OrderedJson names = OrderedJson::array();
    for (const Tetromino piece : pieces) names.push_back(tbp_name(piece));
    return names;
}

TbpMove parse_tbp_move(const Json& move) {
    constexpr std::array<std::string_view, 7> letters{"I", "L", "J", "T", "O", "S", "Z"};
    constexpr std::array<std::string_view, 4> orientations{"north", "east", "south", "west"};
    // Facing north, about the centre. Unlike ours, the protocol's I and O turn about a cell.
    constexpr PerTetromino<Cells> shapes{{{{{{0, 0}, {-1, 0}, {1, 0}, {2, 0}}},
                                           {{{0, 0}, {-1, 0}, {1, 0}, {1, 1}}},
                                           {{{0, 0}, {-1, 0}, {1, 0}, {-1, 1}}},
                                           {{{0, 0}, {-1, 0}, {1, 0}, {0, 1}}},
                                           {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                           {{{0, 0}, {-1, 0}, {0, 1}, {1, 1}}},
                                           {{{0, 0}, {-1, 1}, {0, 1}, {1, 0}}}}}};
    const Json& place = as_object(member(as_object(move, "moves"), "location"), "location");
    const Range anywhere{-1000, 1000};
    const Point centre{as_number(member(place, "x"), "x", anywhere), as_number(member(place, "y"), "y", anywhere)};
    const std::size_t turns = index_among(member(place, "orientation"), "orientation", orientations);
    const Tetromino type = all_tetrominoes[index_among(member(place, "type"), "type", letters)];
    TbpMove parsed{type, shapes[type], Spin::none, move.dump()};
    for (Point& cell : parsed.cells) {
        for (std::size_t turn = 0; turn < turns; ++turn) cell = {cell.y, -cell.x};
        cell = cell + centre;
    }
    if (const Json spin = move.value("spin", Json()); spin == "mini" || spin == "full")
        parsed.spin = spin == "mini" ? Spin::mini : Spin::full;
    return parsed;
}

}  // namespace

ControllerMessage parse_controller_message(std::string_view line) {
    Warnings ignored;
    const Json message = parse_json_object(line, ignored);
    const auto text = [&](const char* key) { return as_text(member(message, key), key); };
    const auto number = [&](const char* key, int low) {
        return as_number(member(message, key), key, {low, INT32_MAX});
    };
    const auto is_on = [&](const char* key) { return as_switch(member(message, key), key); };
    if (message.contains("ready")) return ControllerReady{};
    if (message.contains("fault"))
        return ControllerFault{text("fault"), text("detail"), text("file"), number("line", 0), text("code")};
    return ControllerAnswer{{number("direction", INT32_MIN), number("x", INT32_MIN), number("rows", 0), is_on("holds"),
                             is_on("forces_reset"), is_on("resets_all")},
                            Microseconds(number("microseconds", 0))};
}

std::optional<TbpMessage> parse_tbp_message(std::string_view line) {
    Json message;
    try {
        Warnings ignored;
        message = parse_json_object(line, ignored);
    } catch (const Error&) {
        return std::nullopt;
    }
    constexpr std::array types{"info", "ready", "error", "suggestion"};
    const Json type = message.value("type", Json());
    const auto found = std::ranges::find_if(types, [&](const char* name) { return type == name; });
    TbpMessage parsed{static_cast<TbpMessage::Type>(found - types.begin())};
    if (parsed.type == TbpMessage::Type::error) parsed.reason = quote(message.value("reason", Json()));
    if (parsed.type != TbpMessage::Type::suggestion) return parsed;
    for (const Json& move : as_list(member(message, "moves"), "moves")) parsed.moves.push_back(parse_tbp_move(move));
    return parsed;
}

std::vector<Tetromino> queue_of(const Position& position) {
    return position.arrangement(static_cast<int>(position.preview().size())).queue;
}

std::string tbp_message(std::string_view type) { return json_text({{"type", type}}); }

std::string tbp_rules() { return json_text({{"type", "rules"}, {"randomizer", "seven_bag"}}); }

std::string tbp_start(const Position& position) {
    OrderedJson board = OrderedJson::array();
    for (int y = 0; y < position.field().stack().rows(); ++y) {
        OrderedJson& row = board.emplace_back();
        for (const std::optional<Block>& block : position.field().blocks().row(y))
            row.push_back(block ? OrderedJson(block == garbage_block ? "G" : tbp_name(block->type)) : OrderedJson());
    }
    const std::optional<Tetromino> held = position.held();
    return json_text({{"type", "start"},
                      {"hold", held ? OrderedJson(tbp_name(*held)) : OrderedJson()},
                      {"queue", tbp_names(queue_of(position))},
                      {"combo", position.tally().clears_in_a_row},
                      {"back_to_back", position.tally().last_clear_was_hard},
                      {"board", board},
                      {"randomizer", {{"type", "seven_bag"}, {"bag_state", tbp_names(position.rest_of_bag())}}}});
}

std::string tbp_play(const TbpMove& move) { return R"({"type":"play","move":)" + move.text + "}"; }

std::string tbp_new_piece(Tetromino piece) { return json_text({{"type", "new_piece"}, {"piece", tbp_name(piece)}}); }

}  // namespace tetris
