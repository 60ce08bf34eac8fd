#include "io/drafts.hpp"

#include <fmt/core.h>

#include "io/color_text.hpp"
#include "io/json/json.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {

namespace {

constexpr int draft_format_version = 1;

}  // namespace

Draft parse_draft(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, draft_format_version);
    Draft draft{as_text(member(file, "title"), "title"), {art_field_width, art_field_rows}};
    for (const Json& cell : as_list(member(file, "cells"), "cells")) {
        if (as_list(cell, tr("a cell")).size() != 3)
            throw Error(tr("a cell must be [x, y, colour], not {0}", quote(cell)));
        const Point at{as_number(cell[0], "x", {0, art_field_width - 1}),
                       as_number(cell[1], "y", {0, art_field_rows - 1})};
        draft.picture[at] = as_color(cell[2], tr("the colour"), ignored);
    }
    return draft;
}

std::string format_draft(const Draft& draft) {
    OrderedJson cells = OrderedJson::array();
    draft.picture.for_each([&](Point at, const std::optional<Color>& color) {
        if (color) cells.push_back({at.x, at.y, text_of(*color)});
    });
    return json_text({{"format_version", draft_format_version}, {"title", draft.title}, {"cells", cells}}) + "\n";
}

Draft load_draft(const std::filesystem::path& file) {
    const std::string text = read_file(file, mebibyte);
    return naming_file(file, [&] { return parse_draft(text); });
}

namespace {

namespace fs = std::filesystem;

std::string draft_name(const fs::path& source) {
    if (source.empty()) return fmt::format("untitled{}", draft_extension);
    std::error_code ignored;
    // FNV-1a, because std::hash may change between releases and a draft must be found again.
    std::uint32_t hash = 2166136261U;
    for (const char c : text_of(fs::weakly_canonical(fs::absolute(source, ignored), ignored))) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    }
    return fmt::format("{}-{:08x}{}", printable(text_of(source.stem()), 40), hash, draft_extension);
}

fs::path draft_path(const UserFolder& folder, const fs::path& source) {
    try {
        fs::path file = make_folder(folder.path() / "drafts") / path_from(draft_name(source));
        check_can_save(file);
        return file;
    } catch (const Error&) {
        // With no home to write in, this is better than losing the work.
        std::error_code ignored;
        return fs::temp_directory_path(ignored) / path_from("tetris-" + draft_name(source));
    }
}

}  // namespace

DraftKeeper::DraftKeeper(const UserFolder& folder, const fs::path& source) : file_(draft_path(folder, source)) {}

std::optional<Draft> DraftKeeper::load() {
    if (std::error_code ignored; !fs::exists(file_, ignored)) return std::nullopt;
    try {
        ours_ = load_draft(file_);
        return ours_;
    } catch (const Error& error) {
        throw Error(tr("{0}; it was set aside as {1}", error.what(), text_of(set_aside(file_, "damaged").filename())));
    }
}

std::optional<fs::path> DraftKeeper::keep(const Draft& draft) {
    std::optional<fs::path> other;
    if (std::error_code ignored; fs::exists(file_, ignored) && !file_is_ours()) other = set_aside(file_, "other");
    save_file(file_, format_draft(draft));
    ours_ = draft;
    return other;
}

void DraftKeeper::discard() {
    if (std::error_code ignored; file_is_ours()) fs::remove(file_, ignored);
    ours_.reset();
}

bool DraftKeeper::file_is_ours() const {
    try {
        return ours_ && load_draft(file_) == ours_;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace tetris
