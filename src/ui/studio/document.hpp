#pragma once

#include <filesystem>
#include <optional>

#include "art/drawing.hpp"
#include "io/system/folders.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::ui {

/// What the editor works on: a picture, and where it came from and goes to.
struct Document {
    Picture picture;
    Artwork artwork;                    ///< As it was opened or last saved; without panels unless it has been painted.
    std::filesystem::path source;       ///< Empty for a new drawing.
    std::filesystem::path target;       ///< Empty until a place in the user's art folder has been chosen.
    std::optional<Image> underlay;      ///< What the picture was made from. It covers the picture, whatever its size.
    std::optional<Drawing::Kind> kind;  ///< If empty, the picture is a field only where no cell would have to change.

    /// Whether it is a new drawing or a draft, with no script or image behind it.
    [[nodiscard]] bool is_new() const;
};

/// The document with its kind chosen, and without panels that would leave another picture.
Document settled(Document document);

/// A new drawing that is empty even if an earlier one was left unsaved. That one stays a draft.
Document blank_document(const UserFolder& folder);

/// Opens a script, a draft, an image or a picture in digits. A script that does not exist yet is a new drawing to be
/// saved there. Throws `Error`.
Document open_document(const std::filesystem::path& file, const std::filesystem::path& shipped_art);

/// Saves to the target, choosing one if need be: never an image's own file, a shipped script, or one that has changed
/// since it was opened. Returns where a hand-written original was kept, if one was. Throws `Error`.
std::optional<std::filesystem::path> save_document(Document& document, const Artwork& artwork,
                                                   const UserFolder& folder);

}  // namespace tetris::ui
