#include "ui/editor/document.hpp"

#include <fmt/core.h>

#include "art/layout.hpp"
#include "io/image/image_reader.hpp"
#include "io/image/png_writer.hpp"
#include "io/picture_source.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "io/text.hpp"
#include "tetris/io/art_file.hpp"
#include "tetris/paint/paint.hpp"

namespace tetris {
namespace {

namespace fs = std::filesystem;

fs::path draft_file(const Document& document) {
    std::error_code ignored;
    // FNV-1a, because std::hash may change between releases and a draft must be found again.
    std::uint32_t hash = 2166136261U;
    for (const char c : text_of(fs::weakly_canonical(document.source, ignored))) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    }
    const std::string name = document.source.empty()
                                 ? "untitled"
                                 : fmt::format("{}-{:08x}", printable(text_of(document.source.stem()), 40), hash);
    try {
        return make_folder(user_folder() / "drafts") / path_from(name + ".png");
    } catch (const Error&) {
        return fs::temp_directory_path(ignored) / path_from("tetris-draft-" + name + ".png");
    }
}

fs::path stem_for(const std::string& title) {
    std::string name = printable(title, 40);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(R"( ./\:*?"<>|)").find(c) != std::string_view::npos; }, '-');
    return path_from(name.empty() ? "drawing" : name);
}

Picture fitted(const PictureSource& source) {
    const Image* const image = std::get_if<Image>(&source);
    return on_the_floor(image != nullptr ? fit_image(*image) : std::get<Picture>(source));
}

}  // namespace

fs::path user_art_folder() { return user_folder() / "art"; }

Document open_document(const fs::path& file) {
    Document document{.source = find_art_file(file)};
    std::error_code ignored;
    if (!has_extension(file, ".json")) {
        const PictureSource source = load_picture_source(file);
        document.picture = naming_file(file, [&] { return fitted(source); });
    } else if (fs::exists(document.source, ignored)) {
        document.labels = load_art(document.source).artwork;
        if (document.labels.is_mural()) {
            throw Error(text_of(file) +
                        ": the editor holds one field; for a mural, edit its image and run `tetris paint --width`");
        }
        document.picture = finished_picture(document.labels);
        document.labels.panels.clear();
        if (!fs::equivalent(fs::absolute(document.source, ignored).parent_path(), shipped_art_folder(), ignored)) {
            document.target = file;
        }
    } else {
        check_can_save(file);
        document.target = file;
    }
    if (document.labels.title.empty()) document.labels.title = title_from(file);
    return document;
}

void save_document(Document& document, const Artwork& artwork) {
    fs::path target = document.target;
    if (target.empty()) {
        const fs::path stem = document.source.empty() ? stem_for(artwork.title) : document.source.stem();
        target = unused_name(make_folder(user_art_folder()) / stem += ".json");
    } else if (std::error_code ignored; fs::exists(target, ignored)) {
        // Somebody may be half way through editing it by hand.
        load_art(target);
    }
    save_art(target, artwork);
    remove_draft(document);
    document.source = document.target = target;
}

fs::path save_draft(const Document& document, const Picture& picture) {
    Image image(picture.width(), picture.height());
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) image[at] = {*cell, 255};
    });
    fs::path file = draft_file(document);
    save_png(file, image);
    return file;
}

std::optional<Picture> load_draft(const Document& document) {
    const fs::path file = draft_file(document);
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return std::nullopt;
    try {
        return picture_of(decode_image(read_file(file, mebibyte)));
    } catch (const Error& error) {
        const fs::path aside = unused_name(fs::path(file) += ".damaged");
        fs::rename(file, aside, ignored);
        throw Error(
            fmt::format("the draft could not be read ({}), so it was set aside as {}", error.what(), text_of(aside)));
    }
}

void remove_draft(const Document& document) {
    std::error_code ignored;
    fs::remove(draft_file(document), ignored);
}

}  // namespace tetris
