#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/edit.hpp"
#include "game/position.hpp"

// The lines of JSON that pass between the game and an outside bot. The readers throw `Error`.
namespace tetris {

// From our adapter for a controller, config/python/run_controller.py.

struct ControllerReady {};

struct ControllerAnswer {
    ControllerMove move;
    Microseconds thinking{};
};

struct ControllerFault {
    std::string kind;
    std::string detail;  ///< Python's own words, or the name or value that is to blame.
    std::string file;    ///< Empty if no line of the bot's is to blame.
    int line = 0;
    std::string code;  ///< The text of that line.
};

using ControllerMessage = std::variant<ControllerReady, ControllerAnswer, ControllerFault>;
ControllerMessage parse_controller_message(std::string_view line);

// The Tetris Bot Protocol.

struct TbpMove {
    Tetromino type = Tetromino::I;
    Cells cells;
    Spin spin = Spin::none;
    std::string text;  ///< As the bot wrote it.
};

struct TbpMessage {
    enum class Type : std::uint8_t { info, ready, error, suggestion, unknown };
    Type type = Type::unknown;
    std::string reason;          ///< Of an error.
    std::vector<TbpMove> moves;  ///< The best first.
};

/// Empty if the line is no message at all, such as a bot's own remark.
std::optional<TbpMessage> parse_tbp_message(std::string_view line);

/// The falling piece, and then the preview.
std::vector<Tetromino> queue_of(const Position& position);

/// One that has nothing but its type.
std::string tbp_message(std::string_view type);
std::string tbp_rules();
std::string tbp_start(const Position& position);
std::string tbp_play(const TbpMove& move);
std::string tbp_new_piece(Tetromino piece);

}  // namespace tetris
