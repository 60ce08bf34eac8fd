#include "ui/canvas.hpp"

#include "core/oklab.hpp"

namespace tetris::ui {
namespace {

constexpr int tile_size = 32;

int tiles_for(int pixels) { return (pixels + tile_size - 1) / tile_size; }

Uint32 opaque(Color color) { return 0xFF000000U | color.hex(); }

}  // namespace

std::uint64_t hash_of(std::initializer_list<std::int64_t> values) {
    std::uint64_t hash = 1;
    for (const std::int64_t value : values) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

void Canvas::begin(int width, int height) {
    if (!pixels_ || pixels_->w != width || pixels_->h != height) {
        pixels_ = make_surface(width, height);
        SDL_SetSurfaceBlendMode(pixels_.get(), SDL_BLENDMODE_NONE);
        invalidate();
    }
    // Every new score is a new sprite. Forgetting them all now and then keeps memory flat.
    if (sprite_pixels_ > std::int64_t{width} * height) {
        sprites_.clear();
        sprite_pixels_ = 0;
    }
    strokes_.clear();
    tile_columns_ = tiles_for(width);
    tiles_.assign(static_cast<std::size_t>(tile_columns_) * tiles_for(height), 0);
}

void Canvas::fill(Rect rect, Color color, int opacity_percent) {
    add({{rect.x, rect.y, rect.w, rect.h}, nullptr, color, opacity_percent}, hash_of({color.hex(), opacity_percent}));
}

void Canvas::draw(const Sprite& sprite, Point at) {
    add({{at.x, at.y, sprite.width(), sprite.height()}, sprite.surface, {}, 100}, sprite.key);
}

void Canvas::add(const Stroke& stroke, std::uint64_t look) {
    const SDL_Rect whole{0, 0, pixels_->w, pixels_->h};
    SDL_Rect seen;
    if (SDL_IntersectRect(&stroke.rect, &whole, &seen) == SDL_FALSE) return;
    strokes_.push_back(stroke);
    const std::uint64_t hash =
        hash_of({static_cast<std::int64_t>(look), stroke.rect.x, stroke.rect.y, stroke.rect.w, stroke.rect.h});
    for (int row = seen.y / tile_size; row < tiles_for(seen.y + seen.h); ++row) {
        for (int column = seen.x / tile_size; column < tiles_for(seen.x + seen.w); ++column) {
            std::uint64_t& tile = tiles_[row * tile_columns_ + column];
            tile = tile * 0x100000001B3U + hash;
        }
    }
}

std::vector<SDL_Rect> Canvas::finish() {
    std::vector<SDL_Rect> changed;
    for (int row = 0; row < tiles_for(pixels_->h); ++row) {
        const auto differs = [&](int column) {
            const int tile = row * tile_columns_ + column;
            return column < tile_columns_ && (painted_tiles_.empty() || painted_tiles_[tile] != tiles_[tile]);
        };
        for (int column = 0; column < tile_columns_; ++column) {
            if (!differs(column)) continue;
            const Point corner{column * tile_size, row * tile_size};
            while (differs(column)) ++column;
            changed.push_back({corner.x, corner.y, std::min(column * tile_size, pixels_->w) - corner.x,
                               std::min(tile_size, pixels_->h - corner.y)});
            repaint(changed.back());
        }
    }
    painted_tiles_ = tiles_;
    return changed;
}

void Canvas::repaint(const SDL_Rect& area) {
    for (const Stroke& stroke : strokes_) {
        SDL_Rect part;
        if (stroke.rect.y >= area.y + area.h || SDL_IntersectRect(&stroke.rect, &area, &part) == SDL_FALSE) continue;
        if (stroke.sprite != nullptr) {
            const SDL_Rect source{part.x - stroke.rect.x, part.y - stroke.rect.y, part.w, part.h};
            SDL_BlitSurface(stroke.sprite, &source, pixels_.get(), &part);
            continue;
        }
        for (int y = part.y; y < part.y + part.h; ++y) {
            const std::span<Uint32> line = pixel_row(*pixels_, y).subspan(part.x, part.w);
            if (stroke.opacity_percent == 100) {
                std::ranges::fill(line, opaque(stroke.color));
            } else {
                for (Uint32& pixel : line) pixel = opaque(mix(rgb(pixel), stroke.color, stroke.opacity_percent));
            }
        }
    }
}

}  // namespace tetris::ui
