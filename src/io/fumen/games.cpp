#include "io/fumen/games.hpp"

#include "io/system/files.hpp"
#include "tetris/art/art_player.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

void check_suits_fumen(const Rules& rules) {
    if (rules.width == fumen_width && rules.visible_rows <= fumen_rows) return;
    throw Error(tr("a fumen's field is {0} wide and at most {1} high, but this one is {2} by {3}", fumen_width,
                   fumen_rows, rules.width, rules.visible_rows));
}

std::string text_with_a_page(FumenWriter& writer) {
    if (writer.empty()) writer.add({});
    return writer.text();
}

}  // namespace

std::vector<FumenPage> load_fumen(const std::filesystem::path& file) {
    const std::string text = read_file(file, 4 * mebibyte);
    return naming_file(file, [&] { return parse_fumen(text); });
}

std::string fumen_of(const Artwork& artwork) {
    FumenWriter writer;
    for (const Panel& panel : artwork.panels) {
        for (ArtPlayer player(panel.script); !player.finished(); player.step()) {
            const Motion motion = player.next_motion();
            if (!motion.locks) continue;
            writer.add({motion.wipes ? player.rules().empty_field() : player.field(),
                        FumenPiece{motion.end.type, contest_rotation().cells(motion.end)}});
        }
    }
    return text_with_a_page(writer);
}

std::string fumen_of(const Replay& replay) {
    FumenWriter writer;
    for (std::size_t i = 0; i <= replay.other_matches.size(); i += 2) {
        Match match(i == 0 ? replay : replay.other_matches[i - 1]);
        check_suits_fumen(match.game().rules());
        match.watch_locks([&](const Position& position) {
            const Piece& piece = position.piece();
            writer.add({position.field(), FumenPiece{piece.type, position.rules().rotation->cells(piece)}});
        });
        match.finish();
    }
    return text_with_a_page(writer);
}

std::string fumen_of(const Position& position) {
    check_suits_fumen(position.rules());
    const Arrangement shown = position.arrangement(static_cast<int>(position.preview().size()));
    FumenWriter writer;
    writer.add({.field = shown.field, .held = shown.held, .queue = shown.queue});
    return writer.text();
}

Arrangement arrangement_of(const FumenPage& page, const Rules& rules) {
    Arrangement arranged{rules.empty_field(), page.held, page.queue};
    if (page.queue.empty() && page.piece) arranged.queue = {page.piece->type};
    const Stack& stack = page.field.stack();
    if (rules.width != fumen_width || stack.height() > arranged.field.stack().rows()) {
        throw Error(tr("the fumen does not fit this field of {0} by {1}", rules.width, rules.visible_rows));
    }
    for (int y = 0, kept = 0; y < stack.height(); ++y) {
        if (stack.row(y) == stack.full_row()) continue;
        for (int x = 0; x < fumen_width; ++x) {
            if (const std::optional<Block>& block = page.field.blocks()[{x, y}]) arranged.field.fill({x, kept}, *block);
        }
        ++kept;
    }
    return arranged;
}

}  // namespace tetris
