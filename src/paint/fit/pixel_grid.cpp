#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <numeric>
#include <vector>

#include "paint/field_limits.hpp"
#include "paint/fit/fitting.hpp"

// Enlarged pixel art changes colour only on the lines of a grid. So the changes are summed along each column and each
// row, and the widest spacing is sought that puts them all on its lines. A clean enlargement must fit to the pixel.
// Noise, smoothing and drawn grid lines blur the lines, and then only the middle of each square must be quiet.

namespace tetris::paint {
namespace {

constexpr int most_squares = 200;
/// Spacings are tried this finely: the far end of the grid moves by this part of a square from one to the next.
constexpr double squares_a_step = 1.0 / 16;
/// A spacing of this share of another is a rival reading of the same grid. One of half the size is a subdivision.
constexpr double nearly_as_wide = 0.7;
/// A grid with lines drawn on it is at least this many times as wide as the lines.
constexpr double least_square_to_line = 2.5;

/// A line between two columns or two rows, and how much the image changes across it.
struct Edge {
    int at = 0;
    double strength = 0;
};
using Edges = std::vector<Edge>;

/// Evenly spaced lines, one of them at `offset`.
struct Lines {
    double spacing = 1;
    double offset = 0;

    [[nodiscard]] double nearest(int at) const { return std::round((at - offset) / spacing); }
    [[nodiscard]] double miss(int at) const { return at - offset - nearest(at) * spacing; }
};

/// A value for the columns, then one for the rows.
template <class T>
using PerAxis = std::array<T, 2>;

double any_change(Pixel a, Pixel b) { return a.is_visible() != b.is_visible() || (a.is_visible() && a != b) ? 1 : 0; }

/// How hard to look for blurred lines.
struct Scrutiny {
    int noise = 0;    ///< Changes up to this are ignored.
    int ceiling = 0;  ///< No change counts for more than this.
    int least_lines = 0;
    double most_stray_share = 0;  ///< The share of all change that may lie between the lines. By chance, 0.6 would.
};

constexpr Scrutiny for_bold_art{.noise = 12, .ceiling = 100, .least_lines = 10, .most_stray_share = 0.06};
/// For a texture of near colours, whose outline would drown its other edges.
constexpr Scrutiny for_faint_art{.noise = 2, .ceiling = 10, .least_lines = 20, .most_stray_share = 0.2};
/// What could be a sprite as it stands is taken for an enlargement only on strong grounds.
constexpr Scrutiny for_small_image{.noise = 12, .ceiling = 100, .least_lines = 14, .most_stray_share = 0.02};
/// Thick grid lines can pass for a clean enlargement of finer art. That is overruled only if no edge at all is lost.
constexpr Scrutiny for_clean_image{.noise = 0, .ceiling = 100, .least_lines = 14, .most_stray_share = 0};

/// The change between two pixels, mostly by brightness, which JPEG keeps sharp while it smears the hue.
double clear_change(Pixel a, Pixel b, const Scrutiny& scrutiny) {
    if (a == b || (!a.is_visible() && !b.is_visible())) return 0;
    const int brightness =
        brightness_change(a.color.red - b.color.red, a.color.green - b.color.green, a.color.blue - b.color.blue);
    const int change =
        a.is_visible() == b.is_visible() ? std::max(brightness, channel_distance(a.color, b.color) / 3) : 255;
    const int counted = std::clamp(change - scrutiny.noise, 0, scrutiny.ceiling);
    return counted * counted;
}

template <class Change>
PerAxis<Edges> edges_of(const Image& image, const Change& change) {
    PerAxis<std::vector<double>> sums{std::vector<double>(image.width()), std::vector<double>(image.height())};
    image.for_each([&](Point at, Pixel pixel) {
        if (at.x > 0) sums[0][at.x] += change(pixel, image[{at.x - 1, at.y}]);
        if (at.y > 0) sums[1][at.y] += change(pixel, image[{at.x, at.y - 1}]);
    });
    PerAxis<Edges> edges;
    for (const std::size_t axis : {0, 1}) {
        for (int at = 0; at < std::ssize(sums[axis]); ++at) {
            if (sums[axis][at] > 0) edges[axis].push_back({at, sums[axis][at]});
        }
    }
    return edges;
}

int span_of(const PerAxis<Edges>& edges) {
    const auto span = [](const Edges& along) { return along.empty() ? 0 : along.back().at - along.front().at; };
    return std::max(span(edges[0]), span(edges[1]));
}

/// The spacings of a grid across `span` pixels, from the widest down to `narrowest`.
std::vector<double> spacings_to_try(int span, double narrowest) {
    std::vector<double> spacings;
    const double most = std::min<double>(most_squares, span / narrowest);
    for (int step = 0; 1 + step * squares_a_step <= most; ++step)
        spacings.push_back(span / (1 + step * squares_a_step));
    return spacings;
}

/// The Fourier coefficient of the edges at this spacing. It is long if they lie on such a grid, and its angle gives the
/// grid's offset.
std::complex<double> fourier_coefficient(const Edges& edges, double spacing) {
    std::complex<double> sum;
    for (const Edge& edge : edges) sum += std::polar(edge.strength, 2 * std::numbers::pi * edge.at / spacing);
    return sum;
}

Lines lines_through(const Edges& edges, double spacing) {
    return {spacing, std::arg(fourier_coefficient(edges, spacing)) / (2 * std::numbers::pi) * spacing};
}

/// Lines near the `rough` ones that have each edge on a line of its own, but for rounding to whole pixels.
std::optional<Lines> exact_lines(const Edges& edges, Lines rough) {
    constexpr double most_rounding = 0.6;   // Half a pixel, and a little for the rough offset.
    constexpr double spacing_slack = 0.06;  // How far off the rough spacing may be, as a share of it.
    constexpr double fine_spacing = 2.2;
    if (edges.size() < 2) return rough;
    std::vector<double> numbers;
    for (const Edge& edge : edges) {
        numbers.push_back(rough.nearest(edge.at));
        const bool is_shared = numbers.size() > 1 && numbers.back() == numbers[numbers.size() - 2];
        if (is_shared || std::abs(rough.miss(edge.at)) > most_rounding + rough.spacing * squares_a_step)
            return std::nullopt;
    }
    const auto offsets = [&](double spacing) {
        std::pair<double, double> range{HUGE_VAL, -HUGE_VAL};
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const double offset = edges[i].at - numbers[i] * spacing;
            range = {std::min(range.first, offset), std::max(range.second, offset)};
        }
        return range;
    };
    const auto scatter = [&](double spacing) { return offsets(spacing).second - offsets(spacing).first; };
    // A ternary search: the scatter has one valley, so each round can drop a third of the range.
    double low = rough.spacing * (1 - spacing_slack);
    double high = rough.spacing * (1 + spacing_slack);
    for (int round = 0; round < 40; ++round) {
        const double third = (high - low) / 3;
        if (scatter(low + third) < scatter(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    // Halves may be rounded either way, but at a fine spacing that much slack would let anything fit.
    if (scatter(low) > (low > fine_spacing ? 1.01 : 0.99)) return std::nullopt;
    return Lines{low, std::midpoint(offsets(low).first, offsets(low).second)};
}

std::optional<PerAxis<Lines>> exact_grid(PerAxis<Edges> edges) {
    constexpr double least_enlargement = 1.45;
    // An edge is on a line by chance once in `spacing` times, and three can always be fitted.
    constexpr double least_odds_in_bits = 12;
    const int span = span_of(edges);
    const auto count = static_cast<double>(edges[0].size() + edges[1].size());
    if (count > 2 * (most_squares + 1)) return std::nullopt;
    for (Edges& along : edges) {
        for (Edge& edge : along) edge.strength = 1;
    }
    for (const double spacing : spacings_to_try(span, least_enlargement)) {
        if ((count - 3) * std::log2(spacing) < least_odds_in_bits) break;
        const std::optional<Lines> across = exact_lines(edges[0], lines_through(edges[0], spacing));
        const std::optional<Lines> up = across ? exact_lines(edges[1], lines_through(edges[1], spacing)) : std::nullopt;
        if (up) return {{*across, *up}};
    }
    return std::nullopt;
}

/// How many pixels a blurred or drawn line may reach to each side: a fifth of a square, or nearly one pixel.
double line_reach(double spacing) { return std::max(0.8, spacing / 5); }

struct BlurredGrid {
    PerAxis<Lines> lines;
    double stray_share = 0;  ///< The share of all change that lies between the lines.
    int lines_seen = 0;
};

BlurredGrid blurred_grid_at(const PerAxis<Edges>& edges, double spacing) {
    BlurredGrid grid;
    double total = 0;
    for (const std::size_t axis : {0, 1}) {
        const Lines lines = grid.lines[axis] = lines_through(edges[axis], spacing);
        double last_seen = -HUGE_VAL;
        for (const Edge& edge : edges[axis]) {
            total += edge.strength;
            if (std::abs(lines.miss(edge.at)) > line_reach(spacing)) {
                grid.stray_share += edge.strength;
            } else if (lines.nearest(edge.at) > last_seen) {
                last_seen = lines.nearest(edge.at);
                ++grid.lines_seen;
            }
        }
    }
    grid.stray_share /= total;
    return grid;
}

/// Whether enough columns and rows are quiet to be the middles of squares. It spares a photo the search.
bool has_quiet_places(const PerAxis<Edges>& edges, double most_stray_share) {
    return std::ranges::all_of(edges, [&](Edges along) {
        // The lines' reach covers up to three fifths of the columns or rows.
        const auto busy = std::min<std::ptrdiff_t>(std::ssize(along), span_of({along, {}}) * 3 / 5 + 2);
        std::ranges::sort(along, std::greater(), &Edge::strength);
        const auto sum_from = [&](std::ptrdiff_t first) {
            return std::transform_reduce(along.begin() + first, along.end(), 0.0, std::plus(),
                                         std::mem_fn(&Edge::strength));
        };
        return sum_from(busy) <= most_stray_share * sum_from(0);
    });
}

std::optional<PerAxis<Lines>> blurred_grid(const Image& image, const Scrutiny& scrutiny) {
    constexpr double least_enlargement = 2.9;
    const PerAxis<Edges> edges = edges_of(image, [&](Pixel a, Pixel b) { return clear_change(a, b, scrutiny); });
    if (!has_quiet_places(edges, scrutiny.most_stray_share)) return std::nullopt;
    const std::vector<double> spacings = spacings_to_try(span_of(edges), least_enlargement);
    std::vector<double> bunching(spacings.size());
    std::ranges::transform(spacings, bunching.begin(), [&](double spacing) {
        return std::abs(fourier_coefficient(edges[0], spacing)) + std::abs(fourier_coefficient(edges[1], spacing));
    });
    std::vector<BlurredGrid> grids;
    for (std::size_t i = 1; i + 1 < spacings.size(); ++i) {
        if (bunching[i] < bunching[i - 1] || bunching[i] < bunching[i + 1]) continue;
        const BlurredGrid grid = blurred_grid_at(edges, spacings[i]);
        if (grid.stray_share <= scrutiny.most_stray_share) grids.push_back(grid);
    }
    if (grids.empty()) return std::nullopt;
    // Half the true spacing fits too, so take the widest, unless it leaves out edges that a finer one explains.
    const double least_stray = std::ranges::min(grids, {}, &BlurredGrid::stray_share).stray_share;
    const auto fits_about_as_well = [&](const BlurredGrid& grid) { return grid.stray_share <= 4 * least_stray + 0.01; };
    const double widest = std::ranges::find_if(grids, fits_about_as_well)->lines[0].spacing;
    // A square more or less can nearly fit art that has few edges.
    std::erase_if(grids, [&](const BlurredGrid& grid) { return grid.lines[0].spacing < nearly_as_wide * widest; });
    const BlurredGrid best = std::ranges::min(grids, {}, &BlurredGrid::stray_share);
    return best.lines_seen >= scrutiny.least_lines ? std::optional(best.lines) : std::nullopt;
}

/// The pixels from `first` to `last` are the middle of a square, or of the part of it that is in the image.
struct Middle {
    int first = 0;
    int last = 0;
    bool is_offcut = false;
};

std::vector<Middle> middles_of(Lines lines, int size, double least_width) {
    std::vector<Middle> middles;
    for (int number = static_cast<int>(lines.nearest(0)) - 1; lines.offset + number * lines.spacing < size; ++number) {
        const double from = std::max(0.0, lines.offset + number * lines.spacing);
        const double to = std::min<double>(size, lines.offset + (number + 1) * lines.spacing);
        // A strip may be thinner than that, and still has one row.
        if (to - from < std::min(least_width, size / 2.01)) continue;
        const auto pixel_at = [&](double share) { return static_cast<int>(std::lerp(from, to, share)); };
        // The middle third of a square is clear of blur. A narrow one has only its centre.
        const bool is_narrow = to - from < 5;
        middles.push_back({pixel_at(is_narrow ? 0.5 : 0.34), pixel_at(is_narrow ? 0.5 : 0.66),
                           std::abs(to - from - lines.spacing) > least_width});
    }
    return middles;
}

Pixel color_of_square(const Image& image, Middle across, Middle up) {
    const Image middle = image.part({across.first, up.first}, across.last - across.first + 1, up.last - up.first + 1);
    return median_of({middle.begin(), middle.end()});
}

OriginalPixels sampled(const Image& image, const PerAxis<Lines>& grid, double least_width) {
    const std::vector<Middle> columns = middles_of(grid[0], image.width(), least_width);
    const std::vector<Middle> rows = middles_of(grid[1], image.height(), least_width);
    OriginalPixels original{Image(static_cast<int>(columns.size()), static_cast<int>(rows.size())), grid[0].spacing};
    original.image.for_each(
        [&](Point at, Pixel /*blank*/) { original.image[at] = color_of_square(image, columns[at.x], rows[at.y]); });
    original.has_offcuts =
        std::ranges::any_of(columns, &Middle::is_offcut) || std::ranges::any_of(rows, &Middle::is_offcut);
    return original;
}

/// The plainest case, which needs no weighing of odds: whole squares of whole pixels, from edge to edge.
std::optional<PerAxis<Lines>> whole_number_grid(const PerAxis<Edges>& edges) {
    int spacing = 0;
    for (const Edges& along : edges) {
        for (const Edge& edge : along) spacing = std::gcd(spacing, edge.at);
    }
    const Lines lines{static_cast<double>(spacing)};
    return spacing > 1 ? std::optional(PerAxis<Lines>{lines, lines}) : std::nullopt;
}

std::optional<OriginalPixels> cleanly_enlarged(const Image& image, PerAxis<Edges> edges) {
    if (edges[0].empty() && edges[1].empty()) return std::nullopt;
    std::optional<PerAxis<Lines>> grid = exact_grid(edges);
    if (!fits_one_field(image.width(), image.height())) {
        // Art with few edges shows its grid best together with the image's own, unless margins put those off it.
        for (const std::size_t axis : {0, 1}) {
            edges[axis].insert(edges[axis].begin(), {0, 1});
            edges[axis].push_back({axis == 0 ? image.width() : image.height(), 1});
        }
        const std::optional<PerAxis<Lines>> whole = exact_grid(edges);
        if (whole && (!grid || (*whole)[0].spacing > std::max(3.0, nearly_as_wide * (*grid)[0].spacing))) grid = whole;
        if (!grid) grid = whole_number_grid(edges);
    }
    constexpr double thinnest_square = 0.75;  // In pixels. Anything thinner at the edge is a rounding error.
    return grid ? std::optional(sampled(image, *grid, thinnest_square)) : std::nullopt;
}

/// Whether neighbours often differ by a trifle, as they do not where squares are flat.
bool has_noise(const Image& image, double enlargement) {
    constexpr int least_real_change = 4;
    constexpr double most_edges_a_square = 2.5;  // A drawn grid line makes two.
    const auto trifle = [](Pixel a, Pixel b) {
        return a.is_visible() == b.is_visible() && channel_distance(a.color, b.color) < least_real_change
                   ? any_change(a, b)
                   : 0;
    };
    const Edges edges = edges_of(image, trifle)[0];
    return static_cast<double>(edges.size()) > most_edges_a_square * image.width() / enlargement ||
           2 * std::ssize(edges) > span_of({edges, {}}) + 1;
}

std::optional<OriginalPixels> roughly_enlarged(const Image& image, const Scrutiny& scrutiny) {
    const std::optional<PerAxis<Lines>> grid = blurred_grid(image, scrutiny);
    if (!grid) return std::nullopt;
    const double spacing = (*grid)[0].spacing;
    OriginalPixels original = sampled(image, *grid, line_reach(spacing) + 0.5);
    original.is_noisy = has_noise(image, spacing);
    return original;
}

}  // namespace

std::optional<OriginalPixels> original_pixels(const Image& image) {
    const PerAxis<Edges> edges = edges_of(image, any_change);
    if (std::optional<OriginalPixels> clean = cleanly_enlarged(image, edges)) {
        std::optional<OriginalPixels> lined = roughly_enlarged(image, for_clean_image);
        return lined && lined->enlargement > least_square_to_line * clean->enlargement ? std::move(lined)
                                                                                       : std::move(clean);
    }
    if (span_of(edges) <= largest_sprite) return roughly_enlarged(image, for_small_image);
    std::optional<OriginalPixels> bold = roughly_enlarged(image, for_bold_art);
    return bold ? std::move(bold) : roughly_enlarged(image, for_faint_art);
}

}  // namespace tetris::paint
