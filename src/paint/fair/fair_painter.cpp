#include "paint/fair/fair_painter.hpp"

#include <algorithm>

#include "art/layout.hpp"

namespace tetris::paint {
namespace {

Palette palette_for(const Picture& picture, const ColorNumbers& colors, const PaintOptions& options) {
    if (options.palette) return *options.palette;
    if (options.free_colors) return palette_for_free_colors(picture);
    return colors.palette_of(rehearsed_mapping(colors.target_of(picture, false), options.threads));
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
      fair_(target_for(picture_, colors_, palette_, options.free_colors)),
      has_free_colors_(options.free_colors),
      effort_(options.effort),
      threads_(options.threads) {}

FieldComparison FairPainter::compare(const Playfield& field) const {
    FieldComparison comparison{field.stack(), {art_field_width, field.stack().rows()}};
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

std::optional<Advice> FairPainter::advise(const PlayerView& view, std::span<const MoveSequence> plans) const {
    const FieldComparison field = compare(view.field);
    const int finished = field.finished_rows(fair_.problem);
    std::vector<State> readings = readings_of(fair_.problem, field);
    // The dead-end test lets through a few jigsaws that cannot be done. If the lowest open row has not changed for this
    // many pieces it is taken for one, and all that is painted over it becomes scaffold.
    constexpr int longest_untouched = 35;
    if (view.progress.pieces_since_row_changed > longest_untouched) {
        std::erase_if(readings, [&](const State& reading) { return reading.next_row() > finished; });
        plans = {};
    }
    // When the pieces in view cannot all be placed, it gives up what it has painted, a row at a time.
    while (!readings.empty()) {
        if (auto advice = look_ahead(fair_, view, readings, plans, effort_, threads_)) return advice;
        const int highest = std::ranges::max(readings, {}, &State::next_row).next_row();
        std::erase_if(readings, [&](const State& reading) { return reading.next_row() == highest; });
    }
    const std::optional<Drop> drop = dig(view, finished);
    if (!drop) return std::nullopt;
    return Advice{*drop, {.base = static_cast<std::uint8_t>(finished)}};
}

}  // namespace tetris::paint
