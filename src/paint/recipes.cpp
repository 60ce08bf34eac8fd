#include "paint/recipes.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <stdexcept>

#include "core/parallel.hpp"
#include "paint/field_limits.hpp"
#include "paint/search/shapes.hpp"
#include "paint/solver.hpp"

namespace tetris::paint {
namespace {

Tetromino mirrored(Tetromino type) {
    using enum Tetromino;
    constexpr PerTetromino<Tetromino> twins{{I, J, L, T, O, Z, S}};
    return twins[type];
}

Dot mirrored(Dot dot) { return {{art_field_width - 1 - dot.at.x, dot.at.y}, mirrored(dot.type)}; }

Entry mirrored(const Entry& entry) {
    const Shape& shape = *std::ranges::find_if(
        shapes, [&](const Shape& s) { return s.type == entry.type && s.direction == entry.direction; });
    Bits image = 0;
    for (const int offset : shape.offsets) {
        const int x = entry.x - shape.pivot.x + offset % row_bits;
        image |= in_row(Bits{1} << (row_bits - 1 - x), offset / row_bits);
    }
    const int left = std::countr_zero(shadow_of(image));
    const Shape& twin = *std::ranges::find(shapes, image >> left, &Shape::cells);
    return {.type = twin.type, .direction = twin.direction, .x = left + twin.pivot.x};
}

Recipe mirrored(const Recipe& recipe) {
    Recipe twin{mirrored(recipe.first), mirrored(recipe.second)};
    if (twin.second.at.y == 0) std::swap(twin.first, twin.second);
    for (const Entry& entry : recipe.entries) twin.entries.push_back(mirrored(entry));
    return twin;
}

/// Whether the dot can be its piece's only cell in that row, with an even (0) or odd (1) number of cells lower down.
bool can_leave_alone(Dot dot, int parity_below) {
    return std::ranges::any_of(shapes, [&](const Shape& shape) {
        return shape.type == dot.type && std::ranges::any_of(shape.offsets, [&](int offset) {
                   const int y = offset / row_bits;
                   const int left = dot.at.x - offset % row_bits;
                   return left >= 0 && bit_at(shape.places, left) != 0 &&
                          std::popcount(shape.cells & in_row(whole_row, y)) == 1 &&
                          std::popcount(shape.cells & rows_below(y)) % 2 == parity_below;
               });
    });
}

/// False if the recipe has a lone O cell, or if counting shows that some scaffold could never clear.
bool can_exist(const Recipe& recipe) {
    if (!comes_in_pairs(recipe.picture(), default_art_palette[Tetromino::O])) return false;
    if (recipe.second.at.y == 0 || recipe.first.type == recipe.second.type) return true;
    // Only the dots' own pieces cross the dots' rows, and whatever lies under, between or over them clears in tens.
    return can_leave_alone(recipe.first, 0) && can_leave_alone(recipe.second, 1);
}

void search_for(Recipe& recipe) {
    Target target{{art_field_width, recipe.second.at.y + 1}};
    for (const Dot dot : {recipe.first, recipe.second}) {
        target.cells[dot.at] = {static_cast<std::uint8_t>(number_of(dot.type)), only(dot.type)};
    }
    // Thousands of recipes are searched side by side, so each beam is narrow, and widens only where it stalls.
    const SearchOptions narrow{.width = 48, .retries = 3, .threads = 1};
    for (const Move& move : beam_search(target, narrow).moves) recipe.entries.push_back(move.entry());
}

}  // namespace

std::vector<Recipe> blank_recipes() {
    std::vector<Dot> floor;
    for (int x = 0; x < art_field_width; ++x) {
        for (const Tetromino type : all_tetrominoes) floor.push_back({{x, 0}, type});
    }
    std::vector<Recipe> recipes;
    for (const int y : {0, 1}) {
        for (const Dot first : floor) {
            for (const Dot second : floor) {
                if (y == 1 || first.at.x < second.at.x) recipes.push_back({first, {{second.at.x, y}, second.type}});
            }
        }
    }
    for (Recipe& recipe : recipes) recipe.is_possible = can_exist(recipe);
    return recipes;
}

void solve_recipes(std::vector<Recipe>& recipes, unsigned threads, const std::function<void(double)>& on_progress) {
    std::map<std::string, Recipe*> searched_by_key;
    std::vector<Recipe*> searched;
    for (Recipe& recipe : recipes) {
        if (!recipe.is_possible || searched_by_key.contains(mirrored(recipe).key())) continue;
        searched_by_key[recipe.key()] = &recipe;
        searched.push_back(&recipe);
    }
    std::atomic<std::size_t> finished = 0;
    parallel_for(threads, searched.size(), [&](std::size_t i) {
        search_for(*searched[i]);
        if (on_progress) on_progress(static_cast<double>(++finished) / static_cast<double>(searched.size()));
    });
    for (Recipe& recipe : recipes) {
        if (recipe.is_possible && !searched_by_key.contains(recipe.key())) {
            recipe = mirrored(*searched_by_key.at(mirrored(recipe).key()));
        }
        if (!recipe.entries.empty() && !leaves_exactly({.entries = recipe.entries}, recipe.picture())) {
            throw std::logic_error("the recipe " + recipe.key() + " does not leave its dots");
        }
    }
}

}  // namespace tetris::paint
