#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tetris/art/picture.hpp"

// A well is painted a layer at a time. A layer is a jigsaw: rows of the picture with rows of scaffold between them.
namespace tetris::paint::well {

inline constexpr int piece_cells = 4;

/// A piece in one direction. Its points count from its anchor, the lowest cell of its leftmost column.
struct Shape {
    Tetromino type = Tetromino::I;
    int direction = 0;
    int pivot_x = 0;
    Cells cells;                  ///< By column, and upwards in each.
    int width = 0;                ///< The columns that the next two describe.
    std::array<int, 4> bottom{};  ///< The row of each column's lowest cell.
    std::array<int, 4> count{};   ///< The cells in each column.
};

/// All 19.
std::span<const Shape> all_shapes();

struct Placement {
    const Shape* shape = nullptr;
    Point anchor;
};
using Tiling = std::vector<Placement>;

/// How far the painting has come. The rows under `row` are finished, and those over it untouched. Whatever is unpainted
/// in `row` has a cell or the floor right under it.
struct Progress {
    Picture target;  ///< As wide as the well, with a cell in every row.
    Picture unpainted;
    int row = 0;
};

enum class Need : std::uint8_t { blank, filled, required, optional };

struct Site {
    Need need = Need::blank;
    std::optional<Color> color;  ///< Scaffold has none, and takes any.

    [[nodiscard]] bool is_open() const { return need == Need::required || need == Need::optional; }
    bool operator==(const Site&) const = default;
};

/// The rows of a layer, from the bottom. It finishes all its rows of the picture but the top one.
struct LayerPlan {
    int below = 1;
    int scaffold = 0;
    int above = 1;

    [[nodiscard]] int rows_finished() const { return below + above - 1; }
};

/// Row 0 is what the layer stands on. In the top row only the cells that float are required, since the next layer
/// could not put them down.
class Layer {
public:
    Layer(const Progress& progress, LayerPlan plan);

    [[nodiscard]] const Site& operator[](Point at) const { return sites_[at]; }
    [[nodiscard]] int width() const { return sites_.width(); }
    [[nodiscard]] int height() const { return sites_.height(); }
    [[nodiscard]] const LayerPlan& plan() const { return plan_; }
    [[nodiscard]] int first_scaffold_row() const { return 1 + plan_.below; }
    /// The row of the picture that a row of the layer is, unless it is scaffold.
    [[nodiscard]] std::optional<int> picture_row(int y) const;

    /// The same pieces, each after those under it and otherwise in the order given. Nothing if one would then fall past
    /// its place, as it does when all that it was to rest on has cleared.
    [[nodiscard]] std::optional<Tiling> in_drop_order(const Tiling& tiling) const;

private:
    [[nodiscard]] bool all_come_to_rest(const Tiling& drops) const;

    LayerPlan plan_;
    int first_row_;
    Grid<Site> sites_;
};

struct TiledLayer {
    Layer layer;
    Tiling drops;
};

}  // namespace tetris::paint::well
