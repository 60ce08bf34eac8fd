#pragma once

#include <filesystem>

#include "game/match.hpp"
#include "io/fumen/fumen.hpp"
#include "tetris/art/script.hpp"

// Between fumens and our own games. Each throws `Error` for a field whose size does not suit.

namespace tetris {

inline constexpr std::string_view fumen_extension = ".fumen";

/// Throws `Error`, naming the file.
std::vector<FumenPage> load_fumen(const std::filesystem::path& file);

/// A page a piece. A mural's fields follow one another, as do the first seat's rounds.
std::string fumen_of(const Artwork& artwork);
std::string fumen_of(const Replay& replay);
/// One page, with the hold and the queue as its quiz.
std::string fumen_of(const Position& position);

/// The page, ready to be played on: without full rows, and with its piece in hand.
Arrangement arrangement_of(const FumenPage& page, const Rules& rules);

}  // namespace tetris
