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

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

/// Throws `Error` if the file is broken: somebody may be half way through editing it by hand.
bool was_changed_elsewhere(const OpenedFile& opened) {
    if (std::error_code ignored; !fs::exists(opened.target, ignored)) return false;
    const auto titled = [&](Artwork artwork) {
        artwork.title = title_of(artwork, opened.target);
        return artwork;
    };
    return titled(load_art(opened.target).artwork) != titled(opened.artwork);
}

void take_picture(OpenedFile& opened, PictureSource source) {
    auto* const decoded = std::get_if<DecodedImage>(&source);
    if (decoded == nullptr) {
        opened.picture = std::get<Picture>(source);
        return;
    }
    opened.conversion = convert({opened.source, std::make_shared<const DecodedImage>(std::move(*decoded))}, {});
    opened.picture = opened.conversion->chosen.picture;
    opened.artwork.background = opened.conversion->chosen.background;
}

}  // namespace

bool OpenedFile::is_new() const { return source.empty() || has_extension(source, draft_extension); }

OpenedFile blank_drawing(const UserFolder& folder) {
    if (!folder.exists()) return {};
    const fs::path usual = draft_file_for(folder, "");
    const fs::path unused = unused_name(usual);
    return {.source = unused == usual ? "" : unused};
}

Drawing::Kind kind_for(const Picture& picture) {
    if (!paint::fits_one_field(picture.width(), picture.height())) return Drawing::Kind::mural;
    const bool can_exist =
        cell_count(picture) == 0 || (stack_height(picture) <= art_picture_rows &&
                                     paint::find_faults(on_the_floor(picture), {.free_colors = true}).empty());
    return can_exist ? Drawing::Kind::field : Drawing::Kind::mural;
}

OpenedFile read_art_or_image(const fs::path& file, const fs::path& shipped_art) {
    OpenedFile opened{.source = find_art_file(file, shipped_art)};
    std::error_code ignored;
    if (has_extension(file, draft_extension)) {
        Draft draft = load_draft(file);
        opened.picture = std::move(draft.picture);
        opened.artwork.title = std::move(draft.title);
        opened.artwork.background = draft.background.value_or(default_art_background);
        opened.kind = draft.is_mural ? Drawing::Kind::mural : Drawing::Kind::field;
    } else if (!has_extension(file, ".json")) {
        take_picture(opened, load_picture_source(file, sharp_image));
    } else if (fs::exists(opened.source, ignored)) {
        opened.artwork = load_art(opened.source).artwork;
        opened.kind = opened.artwork.is_mural() ? Drawing::Kind::mural : Drawing::Kind::field;
        opened.picture = finished_picture(opened.artwork);
        if (!fs::equivalent(fs::absolute(opened.source, ignored).parent_path(), shipped_art, ignored)) {
            opened.target = file;
        }
    } else {
        check_can_save(file);
        opened.target = file;
    }
    if (opened.artwork.title.empty() && !opened.is_new()) opened.artwork.title = title_from(file);
    return opened;
}

std::optional<fs::path> save_to_target(OpenedFile& opened, const Artwork& artwork, const UserFolder& folder) {
    fs::path target = opened.target;
    if (target.empty()) {
        const fs::path stem = opened.is_new() ? stem_for(artwork.title) : opened.source.stem();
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
    return original;
}

}  // namespace tetris::ui
