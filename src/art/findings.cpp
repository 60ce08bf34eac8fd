#include "art/findings.hpp"

#include "art/steering.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// Whether an empty field would have let the piece end in other columns or face another way.
bool was_kept_from_place(const Rules& rules, const Entry& entry, const Piece& landed) {
    const Piece free = steer(Stack(art_field_width, art_field_rows), rules.spawn(entry.type), entry).end;
    const Piece level_with_it = free.moved(0, landed.pivot.y - free.pivot.y);
    return contest_rotation().cells(level_with_it) != contest_rotation().cells(landed);
}

}  // namespace

std::vector<Finding> findings_of(const Playback& playback, std::size_t panel, const Motion& motion, bool fussy) {
    const ArtPlayer& player = playback.players()[panel];
    const int number = player.tally().pieces + (motion.locks ? 0 : 1);
    std::vector<Finding> findings;
    const auto add = [&](Finding::Kind kind) {
        findings.push_back({kind, std::nullopt, number, motion.end});
        if (playback.artwork().is_mural()) findings.back().panel = static_cast<int>(panel) + 1;
    };
    if (motion.wipes) add(Finding::Kind::top_out);
    if (fussy && motion.locks && player.well() == nullptr &&
        was_kept_from_place(player.rules(), player.script().entries[number - 1], motion.end)) {
        add(Finding::Kind::kept_from_place);
    }
    return findings;
}

std::string describe(const Finding& finding) {
    const std::string what = finding.kind == Finding::Kind::top_out
                                 ? tr("top-out: the piece has no room to appear, so the field is wiped")
                                 : tr("the stack kept the piece from its place; it landed with direction {0} at x {1}",
                                      finding.landed.direction, finding.landed.pivot.x);
    const std::string of_entry = tr("entry {0}: {1}", finding.entry, what);
    return finding.panel ? tr("panel {0}: {1}", *finding.panel, of_entry) : of_entry;
}

}  // namespace tetris
