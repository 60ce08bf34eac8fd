#include "paint/fair/fair_painter.hpp"

#include "art/measure.hpp"
#include "art/palette_reduction.hpp"
#include "paint/fair/digging.hpp"
#include "paint/fair/lookahead.hpp"

namespace tetris::paint {
namespace {

Palette palette_for(const Picture& picture, const ColorNumbers& colors, const PaintOptions& options) {
    if (options.palette) return *options.palette;
    if (!options.free_colors) {
        return colors.palette_of(promising_mappings(colors.target_of(picture, false), fair_weights(), 1).front());
    }
    Palette palette;
    palette.values.fill(choose_palette(histogram_of(picture), 1).front());
    return palette;
}

Target target_for(const Picture& picture, const ColorNumbers& colors, const Palette& palette, bool free_colors) {
    Target target = colors.target_of(picture, free_colors);
    return free_colors ? target : with_mapping(std::move(target), colors.mapping_of(palette));
}

}  // namespace

FairPainter::FairPainter(const Picture& picture, const PaintOptions& options)
    : picture_(picture.part({}, art_field_width, stack_height(picture))),
      colors_(picture_),
      palette_(palette_for(picture_, colors_, options)),
      problem_(target_for(picture_, colors_, palette_, options.free_colors)),
      estimator_(problem_, fair_weights()),
      threads_(options.threads) {}

Comparison FairPainter::compare(const Playfield& field) const {
    Comparison comparison{field.stack(), {art_field_width, field.stack().rows()}};
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        for (int y = 0; block && y < picture_.height(); ++y) {
            if (picture_[{at.x, y}] == block->color(palette_)) comparison.suits[at] |= 1U << y;
        }
    });
    return comparison;
}

bool FairPainter::is_finished(const Playfield& field) const {
    return field.stack().height() == picture_.height() && finished_rows(field) == picture_.height();
}

std::optional<Drop> FairPainter::advise(const Sight& sight) const {
    const Comparison field = compare(sight.field);
    const std::optional<Drop> drop = look_ahead(problem_, estimator_, sight, readings_of(problem_, field), threads_);
    return drop ? drop : dig(sight, field.finished_rows(problem_));
}

Entry FairPainter::entry_for(Move move) const {
    Entry entry = move.entry();
    if (move.color != 0) entry.color = colors_.color_of(move.color);
    return entry;
}

}  // namespace tetris::paint
