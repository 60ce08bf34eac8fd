#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tetris/art/picture.hpp"

namespace tetris {

/// What the editor works on: a picture, and where it came from and goes to.
struct Document {
    Picture picture;
    Artwork labels;                ///< Its title, author and background; no panels.
    std::filesystem::path source;  ///< Empty for a new drawing.
    std::filesystem::path target;  ///< Empty until a place in the user's art folder has been chosen.
};

/// The folder whose scripts the gallery shows as the user's own. Throws `Error`.
std::filesystem::path user_art_folder();

/// Opens a script, an image or a picture in digits. A script that does not exist yet is a new drawing to be saved
/// there. Throws `Error`.
Document open_document(const std::filesystem::path& file);

/// Saves to the target, choosing one if need be: never an image's own file, nor a shipped script. Throws `Error`.
void save_document(Document& document, const Artwork& artwork);

/// Unsaved work is kept as a draft, which comes back when the same source is opened again.
std::filesystem::path save_draft(const Document& document, const Picture& picture);
/// Throws `Error` if there is one but it cannot be read.
std::optional<Picture> load_draft(const Document& document);
void remove_draft(const Document& document);

}  // namespace tetris
