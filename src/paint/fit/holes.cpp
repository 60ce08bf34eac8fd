#include <set>
#include <vector>

#include "paint/fit/fitting.hpp"

// The backdrop's colour inside a shape is either a hole or paint. Nothing in the image says which, so this goes by what
// is usual: a hole is large for its shape, as in a letter, while an eye is small and has a pupil in it.

namespace tetris::paint {
namespace {

/// A connected region of one colour.
struct Patch {
    Color color;
    int area = 0;
    bool touches_outside = false;
    std::set<int> neighbours;
};

constexpr int no_patch = -1;

/// Flood-fills the patch at `start` with its number, and links it to the neighbours that have theirs already.
void add_patch(const Image& image, Point start, Grid<int>& numbers, std::vector<Patch>& patches) {
    const int number = numbers[start] = static_cast<int>(patches.size());
    Patch patch{image[start].color};
    for (std::vector<Point> reached{start}; !reached.empty(); ++patch.area) {
        const Point from = reached.back();
        reached.pop_back();
        for (const Point side : sides) {
            const Point at = from + side;
            if (!image.contains(at) || !image[at].is_visible()) {
                patch.touches_outside = true;
            } else if (numbers[at] == no_patch && image[at].color == patch.color) {
                numbers[at] = number;
                reached.push_back(at);
            } else if (numbers[at] != no_patch && numbers[at] != number) {
                patch.neighbours.insert(numbers[at]);
                patches[numbers[at]].neighbours.insert(number);
            }
        }
    }
    patches.push_back(std::move(patch));
}

bool is_hole(const Patch& patch, const std::vector<Patch>& patches, std::size_t inks, bool is_sprite) {
    // The least area of a hole, as a share of the patches around it, and in a sprite also in pixels.
    constexpr double share_of_a_letter = 0.08;
    constexpr double share_of_a_ring = 0.3;
    constexpr int least_area = 9;
    constexpr int specks_in_an_eye = 50;
    double around = 0;
    bool has_pupil = false;
    bool is_in_outer_shape = false;
    for (const int number : patch.neighbours) {
        around += patches[number].area;
        is_in_outer_shape = is_in_outer_shape || patches[number].touches_outside;
        // Specks are what is left of smoothed edges.
        has_pupil =
            has_pupil || (!patches[number].touches_outside && patches[number].area * specks_in_an_eye > patch.area);
    }
    const bool is_wide = patch.area >= share_of_a_ring * around;
    if (is_sprite) return is_wide && patch.area >= least_area;
    if (inks == 1) return true;
    if (!is_in_outer_shape) return false;
    return (inks == 2 && is_wide) || (!has_pupil && patch.area >= share_of_a_letter * around);
}

}  // namespace

Image with_holes_open(Image image, Color backdrop, bool is_sprite) {
    std::set<Color> inks;
    for (const Pixel pixel : image) {
        if (pixel.is_visible() && pixel.color != backdrop) inks.insert(pixel.color);
        if (is_sprite && inks.size() > 1) return image;
    }
    Grid<int> numbers(image.width(), image.height(), no_patch);
    std::vector<Patch> patches;
    image.for_each([&](Point at, Pixel pixel) {
        if (pixel.is_visible() && numbers[at] == no_patch) add_patch(image, at, numbers, patches);
    });
    std::vector<bool> holes;
    holes.reserve(patches.size());
    for (const Patch& patch : patches) {
        holes.push_back(patch.color == backdrop && is_hole(patch, patches, inks.size(), is_sprite));
    }
    numbers.for_each([&](Point at, int number) {
        if (number != no_patch && holes[number]) image[at].alpha = 0;
    });
    return image;
}

}  // namespace tetris::paint
