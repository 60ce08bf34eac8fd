#pragma once

#include <memory>

#include "draw/clip/scene.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// How long an artwork takes at a speed that is easy to follow.
double natural_seconds(const Artwork& artwork);
/// The length of a clip. A longer script gets a longer one, though not in proportion: people watch for only so long.
int suitable_seconds(const Artwork& artwork);

/// An artwork being built, and then at rest as its picture.
std::unique_ptr<Scene> make_art_scene(const Artwork& artwork, ClipTime time, const ClipLook& look);
/// The building alone, with any panels already in their places, at a whole number of pixels a cell. It moves for all
/// of `time`.
std::unique_ptr<Scene> make_bare_art_scene(const Artwork& artwork, ClipTime time, int cell_size);

}  // namespace tetris
