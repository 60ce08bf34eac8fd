#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "art/layout.hpp"
#include "core/range.hpp"
#include "draw/clip/scene.hpp"
#include "game/game_loop.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

inline constexpr Range clip_side{64, 4096};
inline constexpr Range clip_seconds{1, 600};
/// A GIF counts in hundredths of a second, so its rate must divide 100.
inline constexpr int gif_frames_a_second = 20;

/// Art, or a recorded game.
using ClipContent = std::variant<Artwork, Timeline>;

/// A cover is the last frame alone.
enum class ClipFormat : std::uint8_t { video, gif, cover };

enum class ClipShape : std::uint8_t { tall, square, wide };

struct ClipShapeInfo {
    ClipShape value;
    std::string_view name;
    Point size;
};

/// Those that video sites show whole, in the order of `ClipShape`.
inline constexpr std::array clip_shapes{ClipShapeInfo{ClipShape::tall, "9:16", {1080, 1920}},
                                        ClipShapeInfo{ClipShape::square, "1:1", {1080, 1080}},
                                        ClipShapeInfo{ClipShape::wide, "16:9", {1920, 1080}}};

constexpr const ClipShapeInfo& info_of(ClipShape shape) { return clip_shapes[static_cast<std::size_t>(shape)]; }

/// What is left empty is chosen to suit the content.
struct ClipOptions {
    std::optional<ClipShape> shape;
    std::optional<Point> size;  ///< In place of the shape's.
    std::optional<int> seconds;
    std::optional<std::string> caption;
    bool counters = true;
    std::optional<Color> backdrop;
    bool music = true;
    /// The part of a game to show.
    std::optional<std::chrono::seconds> from;
    std::optional<std::chrono::seconds> to;

    bool operator==(const ClipOptions&) const = default;
};

/// A clip with every choice made: all that is needed to show it, or to make a file of it.
struct ClipPlan {
    SceneMaker make_scene;
    ClipShape shape = ClipShape::tall;
    Point size;
    /// The scene's last frame is held for any that it does not fill.
    ClipTime time;
    std::string title;
    bool music = true;
    Color backdrop;
    /// Colours that a GIF must keep.
    Histogram picture;
    std::vector<Color> plain_colors;
};

/// An artwork's own, which may be empty, or the name of a game's mode.
std::string title_of(const ClipContent& content);
/// An artwork's title. A game has none.
std::string usual_caption(const ClipContent& content);

/// Throws `Error` if there is nothing between `from` and `to`.
ClipPlan plan_clip(const ClipContent& content, ClipFormat format, const ClipOptions& options);

}  // namespace tetris
