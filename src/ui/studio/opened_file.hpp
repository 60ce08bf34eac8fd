#pragma once

#include <filesystem>
#include <optional>

#include "art/drawing.hpp"
#include "io/system/folders.hpp"
#include "ui/studio/conversion.hpp"

// The slow parts of opening and saving a document. All of it is plain values, so that jobs can do it.

namespace tetris::ui {

/// A picture as it was opened or last saved, and where it came from and goes to.
struct OpenedFile {
    Picture picture;
    Artwork artwork;                    ///< Without panels unless it has been painted.
    std::filesystem::path source;       ///< Empty for a new drawing.
    std::filesystem::path target;       ///< Empty until a place in the user's art folder has been chosen.
    std::optional<Drawing::Kind> kind;  ///< Empty leaves it to `kind_for`.
    std::optional<Conversion> conversion;
    /// Heads the screen and names files while there is no title. Unlike a title, it never becomes a caption.
    std::string name;

    /// Whether it is a new drawing or a draft, with no script or image behind it.
    [[nodiscard]] bool is_new() const;
};

/// A field only if no cell would have to change for that.
Drawing::Kind kind_for(const Picture& picture, bool wants_mural = false);

/// A new drawing that is empty even if an earlier one was left unsaved. That one stays a draft.
OpenedFile blank_drawing(const UserFolder& folder);

/// An image from the bytes that its file would have. Throws `Error`.
OpenedFile pasted_image(const std::string& bytes);
/// A new drawing that starts as this artwork.
OpenedFile copy_of(const Artwork& artwork, const UserFolder& folder);
/// Words with no image.
OpenedFile greeting(const std::string& text);

/// Opens a script, a draft, an image or a picture in digits. A script that does not exist yet is a new drawing to be
/// saved there. Throws `Error`.
OpenedFile read_art_or_image(const std::filesystem::path& file, const std::filesystem::path& shipped_art);

/// Saves to the target, choosing one if need be: never an image's own file, a shipped script, or one that has changed
/// since it was opened. Returns where a hand-written original was kept, if one was. Throws `Error`.
std::optional<std::filesystem::path> save_to_target(OpenedFile& opened, const Artwork& artwork,
                                                    const UserFolder& folder);

}  // namespace tetris::ui
