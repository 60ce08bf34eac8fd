#include "art/trace.hpp"

#include "tetris/art/art_player.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

Lesson tracing_lesson(const Artwork& artwork) {
    // That is hours of play, and each turn that can be undone keeps the rest of the queue.
    constexpr int most_pieces = 5000;
    if (!artwork.is_one_field()) throw Error(tr("Only a picture on one field can be traced"));
    const Script& script = artwork.panels[0].script;
    const int length = script.picture_length();
    if (length < 1 || length > most_pieces)
        throw Error(tr("Only a picture of up to {0} pieces can be traced", with_commas(most_pieces)));
    ArtPlayer player(script);
    Lesson lesson{.title = artwork.title.empty() ? tr("Untitled") : artwork.title,
                  .text = tr("Drop each piece into its outline."),
                  .rule_set = RuleSet::contest,
                  .start = {player.field()},
                  .goal = {.fills_outlines = true},
                  .par = length,
                  .palette = script.palette,
                  .background = artwork.background};
    while (player.tally().pieces < length) {
        const Block block = player.entry().block();
        const Motion motion = player.step();
        if (!motion.locks) continue;
        lesson.start.queue.push_back(block.type);
        lesson.steps.push_back({{block, contest_rotation().cells(motion.end)}});
    }
    lesson.picture = player.field();
    return lesson;
}

}  // namespace tetris
