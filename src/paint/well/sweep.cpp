#include "paint/well/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <utility>

#include "core/random.hpp"

// The sites are taken up each column in turn, and the first open one must be the anchor of the next piece. So all that
// matters about a partial tiling is what it covers in the four columns that such a piece can reach.
namespace tetris::paint::well {
namespace {

/// A bit for each site in four columns. The lowest and highest bit of a column are never open, so a piece that sticks
/// out of the layer always meets a closed site.
using Window = std::uint64_t;
constexpr int column_bits = 16;
constexpr Window first_column = (Window{1} << column_bits) - 1;
constexpr Window lowest_row = 0x0001'0001'0001'0001;

constexpr Window bit_at(Point at) { return Window{1} << (at.x * column_bits + at.y); }

// The score of a partial tiling. All whole tilings cover the same required sites, so what those add only steers the
// beam: towards states that have painted much with little scaffold.
constexpr int optional_worth = 50;
constexpr int required_worth = 150;
constexpr int scaffold_worth = -150;
/// Shared among a run of optional sites in one colour. Short runs need the most scaffold, so it pays to get them done.
constexpr int run_worth = 500;
/// Times a piece's share of the script so far. It outweighs the jitter only once the shares are far apart.
constexpr int price_of_commonness = 200;
/// Without it, a whole layer would be made of the one piece that is rarest.
constexpr int jitter = 64;

/// Tilings that end alike may differ in whether they can be dropped, which is settled this near the right wall.
constexpr int unmerged_columns = 3;
/// Looking up the pieces that fit a site takes as long as extending so many states.
constexpr int work_for_a_site = 8;

struct Partial {
    Window covered = 0;
    int score = 0;
    int last_step = -1;
};

/// A piece of a partial tiling, and the step before it. There are millions, so it is small.
struct Step {
    std::uint8_t shape = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    int previous = -1;
};

/// A piece that may be anchored at the site in hand.
struct Fit {
    Window cells = 0;
    int score = 0;
    Step step;
};

/// The layer as seen from one column.
struct View {
    Window open = 0;
    Window required = 0;
    Window colored = 0;
    Window solid = 0;      ///< Not blank, so a piece can rest on it.
    Window like_next = 0;  ///< The site to the right wants the same colour, so one piece may cover both.

    /// Whether a required site is left that no piece can reach. The last column may be reached from beyond the window.
    [[nodiscard]] bool walls_in_a_site(Window covered) const {
        const Window left = open & ~covered;
        const Window reached =
            left << 1U | left >> 1U | (left & like_next) << column_bits | (left >> column_bits & like_next);
        return (required & left & ~reached) << column_bits != 0;
    }
};

std::vector<View> views_of(const Layer& layer) {
    std::vector<View> views(layer.width());
    View view;
    for (int x = layer.width() - 1; x >= 0; --x) {
        for (Window* bits : {&view.open, &view.required, &view.colored, &view.solid, &view.like_next}) {
            *bits <<= column_bits;
        }
        for (int y = 0; y < layer.height(); ++y) {
            const Site& site = layer[{x, y}];
            const Window bit = bit_at({0, y});
            if (site.need != Need::blank) view.solid |= bit;
            if (!site.is_open()) continue;
            view.open |= bit;
            if (site.need == Need::required) view.required |= bit;
            if (site.color) view.colored |= bit;
            if (x + 1 < layer.width() && site.color == layer[{x + 1, y}].color) view.like_next |= bit;
        }
        views[x] = view;
    }
    return views;
}

/// An open site of the picture.
struct Prize {
    std::uint32_t color = 0;
    int worth = 0;
};

/// A row for each column of the layer, so that the sites lie in the order of a window's bits.
Grid<Prize> prizes_of(const Layer& layer) {
    Grid<Prize> prizes(column_bits, layer.width());
    for (int y = 1; y < layer.height(); ++y) {
        for (int x = 0, end = 0; x < layer.width() && layer.picture_row(y); x = end) {
            const Site& site = layer[{x, y}];
            while (end < layer.width() && layer[{end, y}] == site) ++end;
            const int worth = site.need == Need::optional ? optional_worth + run_worth / (end - x) : required_worth;
            for (int i = x; i < end && site.color; ++i) prizes[{y, i}] = {site.color->hex(), worth};
        }
    }
    return prizes;
}

/// Cuts down the states that have the same first open site. They keep their order, and only numbers are sorted, so the
/// result is the same with every standard library.
class Thinner {
public:
    void merge_repeats(std::vector<Partial>& partials) {
        const std::size_t last_slot = std::bit_ceil(2 * partials.size()) - 1;
        slots_.assign(last_slot + 1, -1);
        int kept = 0;
        for (const Partial partial : partials) {
            std::size_t slot = scrambled(partial.covered) & last_slot;
            while (slots_[slot] >= 0 && partials[slots_[slot]].covered != partial.covered)
                slot = (slot + 1) & last_slot;
            if (slots_[slot] < 0) {
                slots_[slot] = kept;
                partials[kept++] = partial;
            } else if (partial.score > partials[slots_[slot]].score) {
                partials[slots_[slot]] = partial;
            }
        }
        partials.resize(kept);
    }

    /// Whether a state has a future depends most on its `footing` and on its count of cells, in fours. The best of each
    /// such family goes first, or the beam would fill with variations on one that is doomed.
    void keep_best(std::vector<Partial>& partials, int count, Window footing) {
        if (std::ssize(partials) <= count) return;
        constexpr int family_slots = 256;
        constexpr int head_start = 1 << 20;
        slots_.assign(family_slots, -1);
        ranks_.clear();
        for (const Partial& partial : partials) {
            const Window family = (partial.covered & footing) << 2U | std::popcount(partial.covered) % 4U;
            int& leader = slots_[scrambled(family) % family_slots];
            const bool leads = leader < 0 || partial.score > partials[leader].score;
            if (leads && leader >= 0) ranks_[leader] -= head_start;
            if (leads) leader = static_cast<int>(ranks_.size());
            ranks_.push_back(partial.score + (leads ? head_start : 0));
        }
        sorted_ = ranks_;
        std::nth_element(sorted_.begin(), sorted_.begin() + count, sorted_.end(), std::greater());
        const int bar = sorted_[count];
        auto ties = std::count(sorted_.begin(), sorted_.begin() + count, bar);
        int kept = 0;
        for (std::size_t i = 0; i < partials.size(); ++i) {
            if (ranks_[i] > bar || (ranks_[i] == bar && ties-- > 0)) partials[kept++] = partials[i];
        }
        partials.resize(kept);
    }

private:
    std::vector<int> slots_;
    std::vector<int> ranks_;
    std::vector<int> sorted_;
};

class Sweeper {
public:
    Sweeper(const Layer& layer, const SweepOptions& options)
        : layer_(layer), options_(options), views_(views_of(layer)), prizes_(prizes_of(layer)) {
        assert(layer.height() < column_bits);
        for (int x = 0; x < layer.width(); ++x) {
            if (layer[{x, layer.height() - 1}].need == Need::optional) last_optional_ = x;
            if (layer[{x, layer.first_scaffold_row() - 1}].need != Need::blank) last_pier_ = x;
        }
        for (const Shape& shape : shapes_) {
            Window& cells = shape_cells_.emplace_back();
            for (const Point cell : shape.cells) cells |= bit_at(cell);
        }
        int all_used = 1;
        for (const int count : options.used.values) all_used += count;
        for (const Tetromino type : all_tetrominoes) {
            const int over_its_share = options.used[type] - all_used / static_cast<int>(all_tetrominoes.size());
            prices_[type] = price_of_commonness * over_its_share / all_used;
        }
    }

    SweepResult run() {
        std::vector<Partial> beam(1);
        for (int x = 0; x < layer_.width() && !beam.empty(); ++x) {
            if (x == last_optional_ + 1) drop_miscounts(beam, x);
            for (const Partial& partial : beam) file(partial, x);
            for (int y = 1; y < layer_.height(); ++y) extend({x, y});
            beam.swap(waiting_.back());
            waiting_.back().clear();
            for (Partial& partial : beam) partial.covered >>= column_bits;
        }
        while (!beam.empty()) {
            const auto best = std::ranges::max_element(beam, {}, &Partial::score);
            work_ += layer_.width();
            if (std::optional<Tiling> drops = layer_.in_drop_order(tiling_of(*best))) return {std::move(drops), work_};
            beam.erase(best);
        }
        return {std::nullopt, work_};
    }

private:
    /// Once no optional site is left to make up the count, what is open must be a whole number of pieces.
    void drop_miscounts(std::vector<Partial>& beam, int from) const {
        int sites = 0;
        for (int x = from; x < layer_.width(); ++x) sites += std::popcount(views_[x].open & first_column);
        std::erase_if(
            beam, [&](const Partial& partial) { return (sites - std::popcount(partial.covered)) % piece_cells != 0; });
    }

    void file(Partial partial, int x) {
        waiting_[std::countr_zero((views_[x].open & ~partial.covered) | ~first_column)].emplace_back() = partial;
    }

    void extend(Point at) {
        std::vector<Partial>& partials = waiting_[at.y];
        if (partials.empty()) return;
        const Window footing = lowest_row * (bit_at({0, layer_.first_scaffold_row() + 1}) - 1);
        if (at.x < layer_.width() - unmerged_columns) {
            thinner_.merge_repeats(partials);
            thinner_.keep_best(partials, options_.beam_width, footing);
        } else {
            thinner_.keep_best(partials, 2 * options_.beam_width, footing);
        }
        work_ += static_cast<int>(partials.size()) + work_for_a_site;
        find_fits(at);
        const View view = views_[at.x];
        for (const Partial& partial : partials) {
            if (layer_[at].need == Need::optional) waiting_.back().push_back(partial);
            // Which pieces overlap is too random for the processor to guess, so they are sifted without a branch.
            unsigned free = 0;
            for (std::size_t i = 0; i < fits_.size(); ++i)
                free |= unsigned{(partial.covered & fits_[i].cells) == 0} << i;
            for (; free != 0; free &= free - 1) {
                const Fit& fit = fits_[std::countr_zero(free)];
                const Window covered = partial.covered | fit.cells;
                if (view.walls_in_a_site(covered)) continue;
                file({covered, partial.score + fit.score, static_cast<int>(steps_.size())}, at.x);
                steps_.emplace_back(fit.step).previous = partial.last_step;
            }
        }
        partials.clear();
    }

    void find_fits(Point at) {
        fits_.clear();
        const View view = views_[at.x];
        // Past the last cell that holds the scaffold up, a chain of pieces that lean to the right would end in the air.
        const bool must_lean_left = layer_.plan().scaffold > 0 && at.x > last_pier_;
        const Window rests = view.solid & (must_lean_left ? first_column : ~Window{0});
        const std::uint64_t seed = scrambled(options_.seed + at.x);
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
            const Window cells = shape_cells_[i] << at.y;
            if ((cells & ~view.open) != 0 || (cells >> 1U & ~cells & rests) == 0) continue;
            const std::optional<int> worth = worth_of(cells & view.colored, at.x);
            if (!worth) continue;
            const int luck = static_cast<int>(scrambled(seed ^ cells) % jitter) - jitter / 2;
            const auto byte = [](auto number) { return static_cast<std::uint8_t>(number); };
            fits_.push_back({cells, *worth + luck - prices_[shapes_[i].type], {byte(i), byte(at.x), byte(at.y)}});
        }
    }

    /// Of a piece that paints these sites. Nothing if they differ in colour.
    [[nodiscard]] std::optional<int> worth_of(Window painted, int x) const {
        const auto window = prizes_.begin() + x * column_bits;
        int worth = piece_cells * scaffold_worth;
        for (Window rest = painted; rest != 0; rest &= rest - 1) {
            const Prize prize = window[std::countr_zero(rest)];
            if (prize.color != window[std::countr_zero(painted)].color) return std::nullopt;
            worth += prize.worth - scaffold_worth;
        }
        return worth;
    }

    [[nodiscard]] Tiling tiling_of(const Partial& partial) const {
        Tiling tiling;
        for (int i = partial.last_step; i >= 0; i = steps_[i].previous) {
            tiling.push_back({&shapes_[steps_[i].shape], {steps_[i].x, steps_[i].y}});
        }
        std::ranges::reverse(tiling);
        return tiling;
    }

    const Layer& layer_;
    const SweepOptions& options_;
    std::span<const Shape> shapes_ = all_shapes();
    std::vector<Window> shape_cells_;
    std::vector<View> views_;
    Grid<Prize> prizes_;
    PerTetromino<int> prices_;
    int last_optional_ = -1;  ///< A column, as is the next.
    int last_pier_ = -1;

    /// The states, by the row of their first open site in the column in hand. The last have none.
    std::array<std::vector<Partial>, column_bits + 1> waiting_;
    std::vector<Step> steps_;
    std::vector<Fit> fits_;
    Thinner thinner_;
    int work_ = 0;
};

}  // namespace

SweepResult sweep(const Layer& layer, const SweepOptions& options) { return Sweeper(layer, options).run(); }

}  // namespace tetris::paint::well
