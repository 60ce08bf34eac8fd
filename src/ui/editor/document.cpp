#include "ui/editor/document.hpp"

#include <algorithm>

#include "art/layout.hpp"
#include "io/art_format.hpp"
#include "io/drafts.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "media/picture_source.hpp"
#include "tetris/io/art_file.hpp"
#include "tetris/paint/paint.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

/// Throws `Error` if the file is broken: somebody may be half way through editing it by hand.
bool was_changed_elsewhere(const Document& document) {
    if (std::error_code ignored; !fs::exists(document.target, ignored)) return false;
    const auto titled = [&](Artwork artwork) {
        artwork.title = title_of(artwork, document.target);
        return artwork;
    };
    return titled(load_art(document.target).artwork) != titled(document.artwork);
}

Picture fitted(const PictureSource& source) {
    const auto* const decoded = std::get_if<DecodedImage>(&source);
    return on_the_floor(decoded != nullptr ? fit_image(decoded->image) : std::get<Picture>(source));
}

}  // namespace

Document open_document(const fs::path& file, const fs::path& shipped_art) {
    Document document{.source = find_art_file(file, shipped_art)};
    std::error_code ignored;
    if (has_extension(file, draft_extension)) {
        Draft draft = load_draft(file);
        document.picture = std::move(draft.picture);
        document.artwork.title = std::move(draft.title);
    } else if (!has_extension(file, ".json")) {
        const PictureSource source = load_picture_source(file, sharp_image);
        document.picture = naming_file(file, [&] { return fitted(source); });
    } else if (fs::exists(document.source, ignored)) {
        document.artwork = load_art(document.source).artwork;
        if (document.artwork.is_mural()) {
            throw Error(
                tr("{0}: the editor holds one field; for a mural, edit its image and run `tetris paint --width`",
                   text_of(file)));
        }
        document.picture = finished_picture(document.artwork);
        if (!fs::equivalent(fs::absolute(document.source, ignored).parent_path(), shipped_art, ignored)) {
            document.target = file;
        }
    } else {
        check_can_save(file);
        document.target = file;
    }
    if (document.artwork.title.empty()) document.artwork.title = title_from(file);
    return document;
}

std::optional<fs::path> save_document(Document& document, const Artwork& artwork, const UserFolder& folder) {
    fs::path target = document.target;
    if (target.empty()) {
        const fs::path stem = document.source.empty() ? stem_for(artwork.title) : document.source.stem();
        target = unused_name(make_folder(folder.art()) / stem += ".json");
    } else if (was_changed_elsewhere(document)) {
        target = unused_name(target);
    }
    std::optional<fs::path> original;
    if (std::error_code ignored; fs::exists(target, ignored)) {
        original = revise_art(target, artwork);
    } else {
        save_art(target, artwork);
    }
    document.artwork = artwork;
    document.picture = finished_picture(artwork);
    document.source = document.target = target;
    return original;
}

}  // namespace tetris::ui
