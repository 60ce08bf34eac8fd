#include "art/findings.hpp"

#include <fmt/core.h>

#include "art/steering.hpp"

namespace tetris {
namespace {

/// Whether an empty field would have let the piece end in other columns or face another way.
bool was_kept_from_place(const Rules& rules, const Entry& entry, const Piece& landed) {
    const Piece free = steer(Stack(art_field_width, art_field_rows), rules.spawn(entry.type), entry).end;
    const Piece level_with_it = free.moved(0, landed.pivot.y - free.pivot.y);
    return contest_rotation().cells(level_with_it) != contest_rotation().cells(landed);
}

}  // namespace

std::vector<std::string> findings_of(const Playback& playback, std::size_t panel, const Motion& motion, bool fussy) {
    const ArtPlayer& player = playback.players()[panel];
    const int number = player.tally().pieces + (motion.locks ? 0 : 1);
    std::vector<std::string> findings;
    const auto add = [&](std::string_view what) {
        const std::string place = playback.artwork().is_mural() ? fmt::format("panel {}: ", panel + 1) : "";
        findings.push_back(fmt::format("{}entry {}: {}", place, number, what));
    };
    if (motion.wipes) add("top-out: the piece has no room to appear, so the field is wiped");
    if (fussy && motion.locks && was_kept_from_place(player.rules(), player.script().entries[number - 1], motion.end)) {
        add(fmt::format("the stack kept the piece from its place; it landed with direction {} at x {}",
                        motion.end.direction, motion.end.pivot.x));
    }
    return findings;
}

}  // namespace tetris
