#include "paint/repair/repair.hpp"

#include <fmt/core.h>

#include "art/measure.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
#include "paint/field_limits.hpp"
#include "paint/repair/faults.hpp"

namespace tetris::paint {
namespace {

std::optional<Color> color_at(const Picture& picture, Point at) {
    return picture.contains(at) ? picture[at] : std::nullopt;
}

/// Whether the edit mends a fault, or at least adds none.
bool brings_no_fault(const Picture& picture, const Edit& edit, const PaintOptions& options) {
    const auto count = [&](const Picture& tried) {
        return std::ranges::count_if(find_faults(tried, options),
                                     [](Fault fault) { return fault.kind != Fault::Kind::odd_count; });
    };
    Picture after = picture;
    after[edit.at] = edit.color;
    return cell_count(after) > 0 && count(after) <= count(picture);
}

std::vector<Edit> all_toggles(const Picture& picture) {
    std::vector<Edit> edits;
    for (int y = stack_height(picture) - 1; y >= 0; --y) {
        for (int x = picture.width() - 1; x >= 0; --x) {
            std::ranges::copy(toggles_at(picture, {x, y}), std::back_inserter(edits));
        }
    }
    return edits;
}

/// A cell that already looks like the backdrop. Or else the same edge as in the other rows, which stays straight.
Edit gap_for_full_row(const Picture& picture, int y) {
    const auto contrast = [&](Point at) {
        return difference(picture[at].value_or(default_art_background), default_art_background);
    };
    for (int x = picture.width() - 1; x >= 0; --x) {
        if (contrast({x, y}) < 0.02F) return {{x, y}};
    }
    const int right = picture.width() - 1;
    float left_over_right = 0;
    for (int row = 0; row < picture.height(); ++row) left_over_right += contrast({0, row}) - contrast({right, row});
    return {{left_over_right < 0 ? 0 : right, y}};
}

std::vector<Edit> ways_to_mend(const Picture& picture, const Fault& fault, const PaintOptions& options) {
    if (fault.kind == Fault::Kind::odd_count) return all_toggles(picture);
    if (fault.kind == Fault::Kind::full_row) return {gap_for_full_row(picture, fault.y)};
    std::vector<Edit> edits;
    const Palette palette = options.palette.value_or(Palette{});
    for (int x = 0; x < picture.width(); ++x) {
        const Point at{x, fault.y};
        if (fault.kind == Fault::Kind::empty_row) {
            for (const auto& [color, count] : histogram_of(picture)) edits.push_back({at, color});
        } else if (fault.kind == Fault::Kind::lone_o && picture[at] == palette[Tetromino::O]) {
            // The cell that ends a run of odd length.
            if (color_at(picture, at + Point{1, 0}) == picture[at]) {
                ++x;
                continue;
            }
            for (const Color color : palette.values) {
                if (color != picture[at]) edits.push_back({at, color});
            }
        }
    }
    return edits;
}

std::string_view reason_for(Fault::Kind kind) {
    if (kind == Fault::Kind::full_row) return "a full row would clear";
    if (kind == Fault::Kind::empty_row) return "an empty row cannot lie under a filled one";
    return kind == Fault::Kind::lone_o ? "an O leaves cells only in pairs" : "the count of cells was odd";
}

void merge_colors(Picture& picture, std::vector<std::string>& report) {
    const Picture reduced = with_fewer_colors(picture, field_colors);
    int changed = 0;
    picture.for_each([&](Point at, const std::optional<Color>& cell) { changed += cell != reduced[at] ? 1 : 0; });
    report.push_back(fmt::format("merged {} colours into the six that a field holds, which changed {} of {} cells",
                                 histogram_of(picture).size(), changed, cell_count(picture)));
    picture = reduced;
}

}  // namespace

float visibility(const Picture& picture, const Edit& edit) {
    const std::optional<Color> before = picture[edit.at];
    // A cell that stands alone is a detail, such as an eye: making or losing one shows most.
    float alone = 1;
    for (const std::optional<Color>& state : {before, edit.color}) {
        const auto alike =
            std::ranges::count_if(sides, [&](Point side) { return color_at(picture, edit.at + side) == state; });
        alone += alike == 0 ? 2 : 0;
        if (state == edit.color) alone += 0.25F * static_cast<float>(4 - alike);
    }
    const float change =
        difference(before.value_or(default_art_background), edit.color.value_or(default_art_background));
    return (0.3F + change) * alone;
}

std::string make(Picture& picture, const Edit& edit) {
    std::string_view verb = picture[edit.at] ? "recoloured" : "added";
    if (!edit.color) verb = "removed";
    picture[edit.at] = edit.color;
    return fmt::format("{}, column {}: {} a cell", row_name(picture, edit.at.y), edit.at.x + 1, verb);
}

std::vector<Edit> toggles_at(const Picture& picture, Point at) {
    if (picture[at]) return {{at, std::nullopt}};
    std::vector<Edit> edits;
    for (const Point side : sides) {
        const std::optional<Color> color = color_at(picture, at + side);
        if (color && std::ranges::find(edits, color, &Edit::color) == edits.end()) edits.push_back({at, color});
    }
    return edits;
}

void repair(Picture& picture, const PaintOptions& options, std::vector<std::string>& report) {
    for (auto faults = find_faults(picture, options); !faults.empty(); faults = find_faults(picture, options)) {
        if (std::ranges::find(faults, Fault::Kind::too_many_colors, &Fault::kind) != faults.end()) {
            merge_colors(picture, report);
            continue;
        }
        const Fault fault = faults.front();
        std::vector<Edit> edits = ways_to_mend(picture, fault, options);
        std::ranges::stable_sort(edits, {}, [&](const Edit& edit) { return visibility(picture, edit); });
        const auto harmless =
            std::ranges::find_if(edits, [&](const Edit& edit) { return brings_no_fault(picture, edit, options); });
        const Edit edit = harmless != edits.end() ? *harmless : edits.front();
        report.push_back(fmt::format("{}, because {}", make(picture, edit), reason_for(fault.kind)));
    }
}

}  // namespace tetris::paint
