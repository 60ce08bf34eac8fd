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
        if (found == sprites_.end()) found = remember(key, make());
        found->second.last_frame = frame_;
        return {found->second.surface.get(), key};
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

    struct KeptSprite {
        Surface surface;
        std::uint64_t last_frame = 0;  ///< The last that asked for it.
    };
    using Sprites = std::unordered_map<std::uint64_t, KeptSprite>;

    Sprites::iterator remember(std::uint64_t key, Surface surface);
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
    Sprites sprites_;
    std::uint64_t frame_ = 0;
    std::int64_t new_sprite_pixels_ = 0;  ///< Since those out of use were last forgotten.
};

}  // namespace tetris
