#include "io/fumen/games.hpp"

#include <algorithm>

#include "game/match.hpp"
#include "io/system/files.hpp"
#include "tetris/art/art_player.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

void check_suits_fumen(int width, int height) {
    if (width == fumen_width && height <= fumen_rows) return;
    throw Error(tr("a fumen's field is {0} wide and at most {1} high, but this one is {2} by {3}", fumen_width,
                   fumen_rows, width, height));
}

bool has_room_for(const FumenPage& page, const Rules& rules) {
    const Stack& stack = page.field.stack();
    const auto can_appear = [&](Tetromino type) {
        return std::ranges::none_of(rules.rotation->cells(rules.spawn(type)),
                                    [&](Point at) { return at.y < stack.height() && stack.filled(at); });
    };
    // A page may show its piece where it appears, above the field.
    const int top = rules.visible_rows + std::min(2, rules.hidden_rows);
    return stack.height() <= rules.visible_rows && std::ranges::all_of(all_tetrominoes, can_appear) &&
           (!page.piece || std::ranges::max(page.piece->cells, {}, &Point::y).y < top);
}

std::vector<Tetromino> pieces_played_in(std::span<const FumenPage> pages) {
    // Far more than anyone plays from one page, and few enough to keep in a replay at each turn of a page.
    constexpr std::size_t most_pieces = 200;
    std::vector<Tetromino> pieces;
    for (std::size_t i = 0; i < pages.size() && pieces.size() < most_pieces; ++i) {
        if (!pages[i].piece) continue;
        // A piece that moves from page to page without locking is still one piece.
        const bool was_shown = i > 0 && pages[i - 1].piece && pages[i - 1].piece->type == pages[i].piece->type &&
                               pages[i - 1].field == pages[i].field;
        if (!was_shown) pieces.push_back(pages[i].piece->type);
    }
    return pieces;
}

std::string text_with_a_page(FumenWriter& writer) {
    if (writer.empty()) writer.add({});
    return writer.text();
}

}  // namespace

std::string load_fumen_text(const std::filesystem::path& file) {
    std::string text = read_file(file, 4 * mebibyte);
    naming_file(file, [&] { return parse_fumen(text); });
    return text;
}

std::vector<FumenPage> load_fumen(const std::filesystem::path& file) { return parse_fumen(load_fumen_text(file)); }

std::vector<std::string> save_fumen(const std::filesystem::path& file, const std::string& fumen) {
    save_file(file, fumen + "\n");
    try {
        parse_fumen(fumen);
        return {};
    } catch (const Error& error) {
        return {tr("this program will not be able to open it: {0}", error.what())};
    }
}

std::string fumen_of(const Artwork& artwork) {
    if (artwork.is_well()) throw Error(tr("a fumen holds a field of ten columns, and not a well"));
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
        check_suits_fumen(match.game().rules().width, match.game().rules().visible_rows);
        match.watch_locks([&](const Position& position) {
            const Piece& piece = position.piece();
            writer.add({position.field(), FumenPiece{piece.type, position.rules().rotation->cells(piece)}});
        });
        match.finish();
    }
    return text_with_a_page(writer);
}

std::string fumen_of(const Position& position) {
    const Rules& rules = position.rules();
    check_suits_fumen(rules.width,
                      std::max(position.field().stack().height(), std::min(rules.visible_rows, fumen_rows)));
    const Arrangement shown = position.arrangement(static_cast<int>(position.preview().size()));
    FumenWriter writer;
    writer.add({.field = shown.field, .held = shown.held, .queue = shown.queue});
    return writer.text();
}

Setup with_room_for(std::span<const FumenPage> pages, Setup setup) {
    if (!pages.empty() && setup.rules().width != fumen_width) setup.changes.width = fumen_width;
    for (const FumenPage& page : pages) {
        while (!has_room_for(page, setup.rules())) setup.changes.height = setup.rules().visible_rows + 1;
    }
    return setup;
}

Arrangement arrangement_of(std::span<const FumenPage> pages, const Rules& rules) {
    const FumenPage& page = pages.front();
    Arrangement arranged{rules.empty_field(), page.held, page.queue};
    if (page.queue.empty()) arranged.queue = pieces_played_in(pages);
    page.field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (block) arranged.field.fill(at, *block);
    });
    return arranged;
}

}  // namespace tetris
