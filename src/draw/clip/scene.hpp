#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "media/sound/sounds.hpp"

namespace tetris {

/// The window's own, whatever the settings, so that a clip is the same for everyone.
inline constexpr Color clip_background = rgb(0x161A26);

struct ClipTime {
    int frames = 0;
    int frames_a_second = 0;

    /// A stretch of so many seconds, but in a short clip no more than `share` of it.
    [[nodiscard]] int stretch(double seconds, double share) const {
        return std::max(1, static_cast<int>(std::min(seconds * frames_a_second, share * frames)));
    }
    /// The frames in which finished art moves to where it rests.
    [[nodiscard]] int closing() const { return stretch(1.2, 0.1); }
    /// The frames at the end in which nothing moves.
    [[nodiscard]] int rest() const { return stretch(2.5, 0.2); }
};

/// What is around the content of a clip.
struct ClipLook {
    std::string caption;
    bool counters = true;
    std::optional<Color> backdrop;  ///< Without one, the scene chooses.
};

/// What a clip shows, a frame at a time. It knows nothing of the file that it goes to.
class Scene {
public:
    virtual ~Scene() = default;

    virtual void draw(Canvas& canvas, Rect area) = 0;
    /// Goes on to the next frame, and returns what is heard on the way.
    virtual std::vector<Sound> advance() = 0;
    /// Passes over some of the next so many frames, if it has a quicker way than advancing. Returns how many.
    virtual int skip(int /*frames*/) { return 0; }
    [[nodiscard]] virtual Color backdrop() const = 0;
    /// After advancing so often it shows its last frame, and must advance no more.
    [[nodiscard]] virtual int moving_frames() const = 0;
    /// Whether the last piece has been played.
    [[nodiscard]] virtual bool is_over() const = 0;
};

/// Each file plays its scene twice: a video for its sound, and a GIF for its colours.
using SceneMaker = std::function<std::unique_ptr<Scene>()>;

}  // namespace tetris
