#include "ui/editor/verdict.hpp"

#include <algorithm>
#include <string>

#include "art/measure.hpp"
#include "paint/repair/faults.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

namespace {

using paint::Fault;

void draw_counts(Frame& frame, Rect& column, const Document& document, const Picture& picture) {
    frame.figure(column, document.is_saved() ? tr("TITLE") : tr("TITLE  ·  NOT SAVED"),
                 document.title().empty() ? tr("Untitled") : document.title(), 20);
    frame.figure(column, tr("CELLS"), std::to_string(cell_count(picture)));
    const auto& outcome = document.outcome();
    std::string pieces = outcome ? "0" : tr("Painting…");
    if (outcome && outcome->painting) pieces = with_commas(outcome->painting->artwork.picture_length());
    frame.figure(column, tr("PIECES"), pieces);
}

void mark_row(Frame& frame, const FieldView& field, const Fault& fault) {
    const Rect row = field.row_rect(fault.y);
    if (fault.kind == Fault::Kind::full_row) {
        frame.outline(row, fault_color, frame.px(2));
    } else {
        frame.fill(row, fault_color, 14);
    }
    frame.arrow({row.right() + frame.px(14), row.centre().y}, Arrow::left, frame.theme().alarm);
}

}  // namespace

void draw_verdict(Frame& frame, Rect column, const FieldView& field, const Document& document) {
    const Theme& theme = frame.theme();
    const Picture& picture = document.drawing().picture();
    const PaintOptions options = document.paint_options();
    const Bounds bounds = bounds_of(picture);
    draw_counts(frame, column, document, picture);

    std::vector<Fault> faults = paint::find_faults(picture, options);
    // The empty rows under a picture are no fault, since it comes down.
    std::erase_if(faults, [&](const Fault& fault) { return fault.y < bounds.corner.y; });
    for (const Fault& fault : faults) {
        if (fault.kind != Fault::Kind::odd_count) mark_row(frame, field, fault);
    }

    const auto remark_if = [&](bool applies, std::string_view words, Color color) {
        if (applies) frame.paragraph(column, words, {15, color});
    };
    const auto has = [&](Fault::Kind kind) { return std::ranges::count(faults, kind, &Fault::kind) > 0; };
    const auto& outcome = document.outcome();
    const bool is_repaired = outcome && outcome->painting && !outcome->painting->repairs.empty();
    remark_if(has(Fault::Kind::full_row), tr("A full row would clear. Leave a gap."), theme.alarm);
    remark_if(has(Fault::Kind::empty_row), tr("An empty row cannot lie under a filled one."), theme.alarm);
    remark_if(has(Fault::Kind::odd_count), tr("The count of cells is odd. Add or remove one."), theme.alarm);
    remark_if(!faults.empty() || is_repaired, tr("Playing or saving makes the least visible repair."), theme.muted);
    remark_if(bounds.height > art_picture_rows, tr("Rows above the 18th may be in the way of new pieces."),
              theme.highlight);
    remark_if(bounds.corner.y > 0, tr("The picture will come down to the floor."), theme.muted);
    remark_if(options.free_colors, tr("Over six colours: seigot/tetris will show only its shape."), theme.muted);
    remark_if(bounds.height == 0, tr("Draw with the left button and erase with the right, or drop an image here."),
              theme.muted);
}

void draw_mural_verdict(Frame& frame, Rect& area, const Document& document) {
    const Theme& theme = frame.theme();
    const auto& outcome = document.outcome();
    const Point size = document.drawing().size();
    const std::string title = document.title().empty() ? tr("Untitled") : document.title();
    std::string state = tr("Painting… {0}%", static_cast<int>(100 * document.progress()));
    bool has_failed = false;
    if (outcome && outcome->painting) {
        const Artwork& artwork = outcome->painting->artwork;
        state = tr_n("{1} in {0} panel", "{1} in {0} panels", std::ssize(artwork.panels),
                     pieces_text(artwork.picture_length()));
    } else if (outcome) {
        has_failed = cell_count(document.drawing().picture()) > 0;
        state = has_failed ? tr("Cannot be painted") : pieces_text(0);
    }
    Rect line = area.cut_top(frame.px(24));
    area.cut_top(frame.px(10));
    const std::string figures = tr("{0} × {1}  ·  {2}", size.x, size.y, state);
    const TextStyle style{15, has_failed ? theme.alarm : theme.muted, Align::right};
    frame.text(line.cut_right(frame.text_width(figures, style) + frame.px(16)), figures, style);
    if (!document.is_saved()) {
        const std::string note = tr("NOT SAVED");
        frame.text(line.cut_right(frame.text_width(note, {13, theme.muted}) + frame.px(12)), note,
                   {13, theme.muted, Align::right});
    }
    frame.text(line, title, {20, theme.text});
}

}  // namespace tetris::ui
