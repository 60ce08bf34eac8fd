#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "media/host.hpp"
#include "paint/fit/auto_picture.hpp"

// From an image and the user's choices to a picture. All of it is plain values, so that a job can do it.

namespace tetris::ui {

/// What the user has settled about turning an image into a picture.
struct ImageChoices {
    paint::AutoOptions options{.for_well = true};
    std::optional<Bounds> crop;  ///< In the decoded image's pixels, from its lower left.
    int frame = 0;
};

/// An image, and the picture that some choices make of it.
struct Conversion {
    std::filesystem::path file;
    std::shared_ptr<const DecodedImage> image;  ///< The chosen frame. Never changed, so jobs may share it.
    ImageChoices choices;
    paint::AutoPicture chosen;
    std::string problem;             ///< Why there is no picture; empty if there is one.
    std::uint64_t subject_hash = 0;  ///< Tells the chosen subject from any other, for keeping it drawn.
};

/// Does it again with other choices. `earlier` needs only its file, image and choices.
Conversion convert(const Conversion& earlier, const ImageChoices& choices);

}  // namespace tetris::ui
