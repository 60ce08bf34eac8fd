#include "ui/studio/document.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "art/layout.hpp"
#include "art/measure.hpp"
#include "io/art_format.hpp"
#include "io/drafts.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "media/picture_source.hpp"
#include "paint/field_limits.hpp"
#include "paint/fit/auto_picture.hpp"
#include "paint/repair/faults.hpp"
#include "tetris/io/art_file.hpp"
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

void take_picture(Document& document, const PictureSource& source) {
    const auto* const decoded = std::get_if<DecodedImage>(&source);
    if (decoded == nullptr) {
        document.picture = std::get<Picture>(source);
        return;
    }
    paint::AutoPicture chosen = paint::auto_picture(decoded->image, {}, decoded->is_lossy);
    document.picture = std::move(chosen.picture);
    document.artwork.background = chosen.background;
    document.underlay = std::move(chosen.subject);
}

Drawing::Kind kind_for(bool is_mural) { return is_mural ? Drawing::Kind::mural : Drawing::Kind::field; }

bool can_exist_on_a_field(const Picture& picture) {
    if (!paint::fits_one_field(picture.width(), picture.height())) return false;
    return cell_count(picture) == 0 || (stack_height(picture) <= art_picture_rows &&
                                        paint::find_faults(on_the_floor(picture), {.free_colors = true}).empty());
}

}  // namespace

bool Document::is_new() const { return source.empty() || has_extension(source, draft_extension); }

Document blank_document(const UserFolder& folder) {
    if (!folder.exists()) return {};
    const fs::path usual = draft_file_for(folder, "");
    const fs::path unused = unused_name(usual);
    return {.source = unused == usual ? "" : unused};
}

Document settled(Document document) {
    if (document.kind) return document;
    Artwork& artwork = document.artwork;
    const Picture& picture = document.picture;
    if (!artwork.panels.empty() && cropped(finished_picture(artwork)) != cropped(picture)) artwork.panels.clear();
    document.kind = kind_for(artwork.panels.empty()
                                 ? !can_exist_on_a_field(picture)
                                 : artwork.is_mural() || !paint::fits_one_field(picture.width(), picture.height()));
    return document;
}

Document open_document(const fs::path& file, const fs::path& shipped_art) {
    Document document{.source = find_art_file(file, shipped_art)};
    std::error_code ignored;
    if (has_extension(file, draft_extension)) {
        Draft draft = load_draft(file);
        document.picture = std::move(draft.picture);
        document.artwork.title = std::move(draft.title);
        document.artwork.background = draft.background.value_or(default_art_background);
        document.kind = kind_for(draft.is_mural);
    } else if (!has_extension(file, ".json")) {
        const PictureSource source = load_picture_source(file, sharp_image);
        naming_file(file, [&] { take_picture(document, source); });
    } else if (fs::exists(document.source, ignored)) {
        document.artwork = load_art(document.source).artwork;
        document.kind = kind_for(document.artwork.is_mural());
        document.picture = finished_picture(document.artwork);
        if (!fs::equivalent(fs::absolute(document.source, ignored).parent_path(), shipped_art, ignored)) {
            document.target = file;
        }
    } else {
        check_can_save(file);
        document.target = file;
    }
    if (document.artwork.title.empty() && !document.is_new()) document.artwork.title = title_from(file);
    return document;
}

std::optional<fs::path> save_document(Document& document, const Artwork& artwork, const UserFolder& folder) {
    fs::path target = document.target;
    if (target.empty()) {
        const fs::path stem = document.is_new() ? stem_for(artwork.title) : document.source.stem();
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
