#include "draw/canvas.hpp"

#include <algorithm>
#include <utility>

#include <SDL_render.h>

#include "core/grid_geometry.hpp"
#include "tetris/core/error.hpp"

namespace tetris {
namespace {

constexpr int tile_size = 32;

int tiles_for(int pixels) { return divide_up(pixels, tile_size); }

void repeat_first_row(SDL_Surface& target, const SDL_Rect& part) {
    const std::span<Uint32> first = pixel_row(target, part.y).subspan(part.x, part.w);
    for (int y = 1; y < part.h; ++y) std::ranges::copy(first, &pixel_row(target, part.y + y)[part.x]);
}

void fill_pixels(SDL_Surface& target, const SDL_Rect& part, Color color) {
    const Uint32 pixel = SDL_MapRGB(target.format, color.red, color.green, color.blue);
    if (target.format->BytesPerPixel != sizeof pixel) {
        SDL_FillRect(&target, &part, pixel);
        return;
    }
    // SDL's own fill bypasses the processor's cache, which for small blocks is several times slower.
    std::ranges::fill(pixel_row(target, part.y).subspan(part.x, part.w), pixel);
    repeat_first_row(target, part);
}

/// The first of the colours begins at `left`.
void fill_enlarged(SDL_Surface& target, const SDL_Rect& part, std::span<const Uint32> colors, int scale, int left) {
    const bool can_repeat = target.format->BytesPerPixel == sizeof(Uint32);
    for (int x = part.x; x < part.x + part.w;) {
        const int index = (x - left) / scale;
        const int end = std::min(part.x + part.w, left + (index + 1) * scale);
        fill_pixels(target, {x, part.y, end - x, can_repeat ? 1 : part.h}, rgb(colors[index]));
        x = end;
    }
    if (can_repeat) repeat_first_row(target, part);
}

}  // namespace

std::uint64_t hash_of(std::initializer_list<std::int64_t> values) {
    std::uint64_t hash = 1;
    for (const std::int64_t value : values) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

void Canvas::begin(Point size) {
    if (std::exchange(size_, size) != size) invalidate();
    // New words and rows of scenery keep coming. Forgetting those that are out of use keeps memory flat.
    if (new_sprite_pixels_ > std::int64_t{size.x} * size.y / 8) {
        std::erase_if(sprites_, [this](const auto& kept) { return kept.second.last_frame != frame_; });
        new_sprite_pixels_ = 0;
    }
    ++frame_;
    strokes_.resize(tiles_for(size.y));
    for (std::vector<Stroke>& row : strokes_) row.clear();
    tile_columns_ = tiles_for(size.x);
    tiles_.assign(static_cast<std::size_t>(tile_columns_) * tiles_for(size.y), 0);
}

Canvas::Sprites::iterator Canvas::remember(std::uint64_t key, Surface surface) {
    // What SDL and the map keep about a sprite takes as much room as this many pixels.
    constexpr int bookkeeping = 100;
    new_sprite_pixels_ += bookkeeping + (surface ? std::int64_t{surface->w} * surface->h : 0);
    return sprites_.emplace(key, KeptSprite{std::move(surface)}).first;
}

void Canvas::fill(Rect rect, Color color, int opacity_percent) {
    add({{rect.x, rect.y, rect.w, rect.h}, nullptr, color, opacity_percent}, hash_of({color.hex(), opacity_percent}));
}

void Canvas::draw(const Sprite& sprite, Point at) {
    add({{at.x, at.y, sprite.width(), sprite.height()}, sprite.surface, {}, 100}, sprite.key);
}

void Canvas::draw_enlarged(const Sprite& row, Point at, int scale, Rect visible) {
    const Rect rect = Rect{at.x, at.y, row.width() * scale, scale}.within(visible);
    add({{rect.x, rect.y, rect.w, rect.h}, row.surface, {}, 100, scale, at.x},
        hash_of({static_cast<std::int64_t>(row.key), scale, at.x}));
}

void Canvas::add(const Stroke& stroke, std::uint64_t look) {
    const SDL_Rect whole{0, 0, size_.x, size_.y};
    SDL_Rect seen;
    if (SDL_IntersectRect(&stroke.rect, &whole, &seen) == SDL_FALSE) return;
    const std::uint64_t hash =
        hash_of({static_cast<std::int64_t>(look), stroke.rect.x, stroke.rect.y, stroke.rect.w, stroke.rect.h});
    for (int row = seen.y / tile_size; row < tiles_for(seen.y + seen.h); ++row) {
        strokes_[row].push_back(stroke);
        for (int column = seen.x / tile_size; column < tiles_for(seen.x + seen.w); ++column) {
            std::uint64_t& tile = tiles_[row * tile_columns_ + column];
            tile = tile * 0x100000001B3U + hash;
        }
    }
}

std::vector<SDL_Rect> Canvas::changed_parts() const {
    std::vector<SDL_Rect> changed;
    for (int row = 0; row < tiles_for(size_.y); ++row) {
        const auto differs = [&](int column) {
            const int tile = row * tile_columns_ + column;
            return column < tile_columns_ && (painted_tiles_.empty() || painted_tiles_[tile] != tiles_[tile]);
        };
        for (int column = 0; column < tile_columns_; ++column) {
            if (!differs(column)) continue;
            const Point corner{column * tile_size, row * tile_size};
            while (differs(column)) ++column;
            changed.push_back({corner.x, corner.y, std::min(column * tile_size, size_.x) - corner.x,
                               std::min(tile_size, size_.y - corner.y)});
        }
    }
    return changed;
}

std::span<const Canvas::Stroke> Canvas::strokes_seen_in(const SDL_Rect& area) const {
    const auto hides_all = [&](const Stroke& stroke) {
        const SDL_Rect& rect = stroke.rect;
        return rect.x <= area.x && rect.x + rect.w >= area.x + area.w && rect.y <= area.y &&
               rect.y + rect.h >= area.y + area.h && stroke.sprite == nullptr && stroke.opacity_percent == 100;
    };
    const std::vector<Stroke>& row = strokes_[area.y / tile_size];
    const auto cover = std::find_if(row.rbegin(), row.rend(), hides_all);
    return {cover == row.rend() ? row.begin() : std::prev(cover.base()), row.end()};
}

std::vector<SDL_Rect> Canvas::finish(SDL_Surface& target) {
    const std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer(SDL_CreateSoftwareRenderer(&target),
                                                                          SDL_DestroyRenderer);
    if (!renderer) throw Error(SDL_GetError());
    SDL_SetRenderDrawBlendMode(renderer.get(), SDL_BLENDMODE_BLEND);

    std::vector<SDL_Rect> changed = changed_parts();
    for (const SDL_Rect& area : changed) {
        for (const auto& [rect, sprite, color, opacity_percent, scale, left] : strokes_seen_in(area)) {
            SDL_Rect part;
            if (rect.x >= area.x + area.w || rect.x + rect.w <= area.x) continue;
            if (SDL_IntersectRect(&rect, &area, &part) == SDL_FALSE) continue;
            if (scale > 0) {
                fill_enlarged(target, part, pixel_row(*sprite, 0), scale, left);
            } else if (sprite != nullptr) {
                const SDL_Rect source{part.x - rect.x, part.y - rect.y, part.w, part.h};
                SDL_BlitSurface(sprite, &source, &target, &part);
            } else if (opacity_percent == 100) {
                fill_pixels(target, part, color);
            } else {
                SDL_SetRenderDrawColor(renderer.get(), color.red, color.green, color.blue,
                                       static_cast<Uint8>(opacity_percent * 255 / 100));
                SDL_RenderFillRect(renderer.get(), &part);
                SDL_RenderFlush(renderer.get());
            }
        }
    }
    painted_tiles_ = tiles_;
    return changed;
}

}  // namespace tetris
