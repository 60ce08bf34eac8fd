#include "ui/studio/opened_file.hpp"

#include <utility>
#include <variant>

#include "art/layout.hpp"
#include "io/art_format.hpp"
#include "io/drafts.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/picture_source.hpp"
#include "paint/field_limits.hpp"
#include "paint/repair/faults.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

/// Throws `Error` if the file is broken: somebody may be half way through editing it by hand.
bool was_changed_elsewhere(const OpenedFile& opened) {
    if (std::error_code ignored; !fs::exists(opened.target, ignored)) return false;
    return load_art(opened.target).artwork != opened.artwork;
}

void take_conversion(OpenedFile& opened, Conversion conversion) {
    opened.picture = conversion.picture;
    opened.artwork.background = conversion.chosen.background;
    opened.conversion = std::move(conversion);
}

void take_picture(OpenedFile& opened, PictureSource source) {
    if (auto* const decoded = std::get_if<DecodedImage>(&source)) {
        take_conversion(opened,
                        convert({opened.source, std::make_shared<const DecodedImage>(std::move(*decoded))}, {}));
    } else {
        opened.picture = std::get<Picture>(source);
    }
}

void take_artwork(OpenedFile& opened, const Artwork& artwork) {
    opened.artwork = artwork;
    opened.picture = finished_picture(artwork);
    const Point size{opened.picture.width(), opened.picture.height()};
    opened.kind = artwork.is_one_field() ? Drawing::Kind::field : Drawing::wide_kind(size, artwork.is_mural());
}

}  // namespace

bool OpenedFile::is_new() const { return source.empty() || has_extension(source, draft_extension); }

OpenedFile blank_drawing(const UserFolder& folder) {
    if (!folder.exists()) return {};
    const fs::path usual = draft_file_for(folder, "");
    const fs::path unused = unused_name(usual);
    return {.source = unused == usual ? "" : unused};
}

OpenedFile pasted_image(const std::string& bytes) {
    DecodedImage decoded = host().decode_image(bytes, sharp_image, {});
    // With no file, there is nothing to read another frame from.
    decoded.frames = 1;
    OpenedFile opened{.name = tr("Pasted image")};
    take_picture(opened, std::move(decoded));
    return opened;
}

OpenedFile copy_of(const Artwork& artwork, const UserFolder& folder) {
    OpenedFile opened{.source = unused_draft(folder, "picture")};
    take_artwork(opened, artwork);
    return opened;
}

OpenedFile greeting(const std::string& text) {
    OpenedFile opened;
    take_conversion(opened, convert({}, {.words = {text}}));
    return opened;
}

Drawing::Kind kind_for(const Picture& picture, bool wants_mural) {
    const Drawing::Kind wide = Drawing::wide_kind({picture.width(), picture.height()}, wants_mural);
    if (!paint::fits_one_field(picture.width(), picture.height())) return wide;
    const bool can_exist =
        cell_count(picture) == 0 || (stack_height(picture) <= art_picture_rows &&
                                     paint::find_faults(on_the_floor(picture), {.free_colors = true}).empty());
    return can_exist ? Drawing::Kind::field : wide;
}

OpenedFile read_art_or_image(const fs::path& file, const fs::path& shipped_art) {
    OpenedFile opened{.source = find_art_file(file, shipped_art)};
    std::error_code ignored;
    if (has_extension(file, draft_extension)) {
        Draft draft = load_draft(file);
        opened.picture = std::move(draft.picture);
        opened.artwork.title = std::move(draft.title);
        opened.artwork.background = draft.background.value_or(default_art_background);
        opened.kind = draft.kind;
        opened.name = std::move(draft.name);
    } else if (!has_extension(file, ".json")) {
        take_picture(opened, load_picture_source(file, sharp_image));
    } else if (fs::exists(opened.source, ignored)) {
        take_artwork(opened, load_art(opened.source).artwork);
        if (!fs::equivalent(fs::absolute(opened.source, ignored).parent_path(), shipped_art, ignored)) {
            opened.target = file;
        }
    } else {
        check_can_save(file);
        opened.target = file;
    }
    if (!opened.is_new()) opened.name = title_from(file);
    return opened;
}

std::optional<fs::path> save_to_target(OpenedFile& opened, const Artwork& artwork, const UserFolder& folder) {
    fs::path target = opened.target;
    if (target.empty()) {
        const std::string& name = artwork.title.empty() ? opened.name : artwork.title;
        const fs::path stem = opened.is_new() ? stem_for(name) : opened.source.stem();
        target = unused_name(make_folder(folder.art()) / stem += ".json");
    } else if (was_changed_elsewhere(opened)) {
        target = unused_name(target);
    }
    std::optional<fs::path> original;
    if (std::error_code ignored; fs::exists(target, ignored)) {
        original = revise_art(target, artwork);
    } else {
        save_art(target, artwork);
    }
    opened.artwork = artwork;
    opened.picture = finished_picture(artwork);
    opened.source = opened.target = target;
    opened.name = title_from(target);
    return original;
}

}  // namespace tetris::ui
