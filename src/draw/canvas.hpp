#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <unordered_map>
#include <vector>

#include "draw/rect.hpp"
#include "media/surface.hpp"

namespace tetris {

std::uint64_t hash_of(std::initializer_list<std::int64_t> values);

/// A small ready-drawn image, such as a block or a word. It is good until the next `Canvas::begin`.
struct Sprite {
    SDL_Surface* surface = nullptr;
    std::uint64_t key = 0;

    [[nodiscard]] int width() const { return surface != nullptr ? surface->w : 0; }
    [[nodiscard]] int height() const { return surface != nullptr ? surface->h : 0; }
};

/// Screens describe each frame from scratch, and the canvas repaints only the tiles whose description has changed. A
/// key press then costs a few blocks, at any window size, with no help from a GPU.
class Canvas {
public:
    void begin(Point size);
    void fill(Rect rect, Color color, int opacity_percent = 100);
    void draw(const Sprite& sprite, Point at);
    /// A sprite of one row, with each pixel as an opaque square of `scale` pixels. Only what is `visible` is drawn.
    void draw_enlarged(const Sprite& row, Point at, int scale, Rect visible);
    /// Paints what has changed since `target` was last painted, and returns those parts.
    std::vector<SDL_Rect> finish(SDL_Surface& target);
    /// Makes the next `finish` repaint everything.
    void invalidate() { painted_tiles_.clear(); }

    /// Calls `make()` only if no sprite with this key is remembered.
    template <class Maker>
    Sprite sprite(std::uint64_t key, const Maker& make) {
        auto found = sprites_.find(key);
        if (found == sprites_.end()) {
            found = sprites_.emplace(key, make()).first;
            if (found->second) sprite_pixels_ += std::int64_t{found->second->w} * found->second->h;
        }
        return {found->second.get(), key};
    }

private:
    struct Stroke {
        SDL_Rect rect;
        SDL_Surface* sprite;
        Color color;
        int opacity_percent;
        // For an enlarged sprite.
        int scale = 0;
        int left = 0;
    };

    void add(const Stroke& stroke, std::uint64_t look);
    [[nodiscard]] std::vector<SDL_Rect> changed_parts() const;
    /// From the last one that hides all those before it.
    [[nodiscard]] std::span<const Stroke> strokes_seen_in(const SDL_Rect& area) const;

    Point size_;
    /// For each row of tiles, those that touch it. A large picture has tens of thousands in all.
    std::vector<std::vector<Stroke>> strokes_;
    int tile_columns_ = 0;
    std::vector<std::uint64_t> tiles_;  ///< A hash of the strokes that touch each.
    std::vector<std::uint64_t> painted_tiles_;
    std::unordered_map<std::uint64_t, Surface> sprites_;
    std::int64_t sprite_pixels_ = 0;
};

}  // namespace tetris
