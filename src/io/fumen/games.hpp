#pragma once

#include <filesystem>
#include <span>

#include "game/position.hpp"
#include "game/replay.hpp"
#include "io/fumen/fumen.hpp"
#include "tetris/art/script.hpp"

// Between fumens and our own games. Each `fumen_of` throws `Error` for a field whose size does not suit.

namespace tetris {

inline constexpr std::string_view fumen_extension = ".fumen";

/// Throws `Error`, naming the file.
std::vector<FumenPage> load_fumen(const std::filesystem::path& file);
/// The same file as it is written, once it is known to hold a fumen.
std::string load_fumen_text(const std::filesystem::path& file);
/// Returns a warning if the fumen is past our limits, since other programs may still open it.
std::vector<std::string> save_fumen(const std::filesystem::path& file, const std::string& fumen);

/// A page a piece. A mural's fields follow one another, as do the first seat's rounds.
std::string fumen_of(const Artwork& artwork);
std::string fumen_of(const Replay& replay);
/// One page, with the hold and the queue as its quiz.
std::string fumen_of(const Position& position);

/// The setup, with its field changed as little as will show every page and let any piece appear on it.
Setup with_room_for(std::span<const FumenPage> pages, Setup setup);
/// The first of these pages, ready to be played on. Its queue is its quiz, or else the pieces that the pages go on to
/// play. The rules must have room for it.
Arrangement arrangement_of(std::span<const FumenPage> pages, const Rules& rules);

}  // namespace tetris
