#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "draw/text_picture.hpp"
#include "media/host.hpp"
#include "paint/fit/auto_picture.hpp"

// From an image and the user's choices to a picture. All of it is plain values, so that a job can do it.

namespace tetris::ui {

/// What the user has settled about turning an image into a picture.
struct ImageChoices {
    /// Enough for the noise of a JPEG and a gently shaded wall, and too little to leak into most subjects.
    static constexpr int usual_tolerance_percent = 12;

    paint::AutoOptions options{.for_well = true};
    std::optional<Bounds> crop;  ///< In the decoded image's pixels, from its lower left.
    int frame = 0;
    std::vector<Point> removed;                       ///< A pixel in each region that is taken out of the image.
    int tolerance_percent = usual_tolerance_percent;  ///< How far a region's colours may be from that pixel's.
    Words words;
    /// The picture as the editor left it, without its words. It stands in for the image's, so that new words lose no
    /// edits.
    std::optional<Picture> edited;

    /// Whether both take the same cells from the image.
    [[nodiscard]] bool reads_image_as(const ImageChoices& other) const;
    /// Whether they hold more than a few keys would bring back.
    [[nodiscard]] bool hold_work() const { return !removed.empty() || !words.text.empty() || edited; }
    bool operator==(const ImageChoices&) const = default;
};

/// An image, and the picture that some choices make of it.
struct Conversion {
    std::filesystem::path file;  ///< Empty for a pasted image, and for words alone.
    /// The chosen frame, or null for words alone. Never changed, so jobs may share it.
    std::shared_ptr<const DecodedImage> image;
    ImageChoices choices;
    std::shared_ptr<const Image> cut_out;  ///< Null unless regions have been removed.
    paint::AutoPicture chosen;             ///< Without the words.
    Picture picture;                       ///< With them.
    Point chosen_corner;                   ///< Where the one lies in the other.
    std::string problem;                   ///< Why there is no picture; empty if there is one.
    std::uint64_t subject_hash = 0;        ///< Tells the chosen subject from any other, for keeping it drawn.

    [[nodiscard]] bool has_image() const { return image != nullptr; }
    /// Whether removing the background has left the image as it was.
    [[nodiscard]] bool found_no_background() const {
        return has_image() && !choices.options.keep_background && !choices.edited && problem.empty() &&
               !chosen.removed_backdrop;
    }
    /// The image without the removed regions. There must be an image.
    [[nodiscard]] std::shared_ptr<const Image> remains() const {
        return cut_out ? cut_out : std::shared_ptr<const Image>(image, &image->image);
    }
};

/// Does it again with other choices. `earlier` needs only its file, image and choices.
Conversion convert(const Conversion& earlier, const ImageChoices& choices);

/// Takes out of `drawn` the cells of the conversion's words that are still as they were. Its picture lies at `corner`.
Picture without_words(Picture drawn, const Conversion& conversion, Point corner);

}  // namespace tetris::ui
