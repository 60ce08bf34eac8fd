#include "io/drafts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/color_text.hpp"
#include "io/json/json.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {

namespace {

/// Version 2 added murals and the background, and 3 wells and the name.
constexpr int draft_format_version = 3;
constexpr std::string_view no_cell = "-";

/// The oldest that can hold it, so that older releases still open what they can.
int version_for(const Draft& draft) {
    if (draft.kind == Drawing::Kind::well || !draft.name.empty()) return draft_format_version;
    return draft.kind == Drawing::Kind::mural || draft.background ? 2 : 1;
}

/// A field has a list of its cells.
Picture picture_of_cells(const Json& cells) {
    Warnings ignored;
    Picture picture(art_field_width, art_field_rows);
    for (const Json& cell : as_list(cells, "cells")) {
        if (as_list(cell, tr("a cell")).size() != 3)
            throw Error(tr("a cell must be [x, y, colour], not {0}", quote(cell)));
        const Point at{as_number(cell[0], "x", {0, art_field_width - 1}),
                       as_number(cell[1], "y", {0, art_field_rows - 1})};
        picture[at] = as_color(cell[2], tr("the colour"), ignored);
    }
    return picture;
}

OrderedJson cells_of_draft(const Picture& picture) {
    OrderedJson cells = OrderedJson::array();
    picture.for_each([&](Point at, const std::optional<Color>& color) {
        if (color) cells.push_back({at.x, at.y, text_of(*color)});
    });
    return cells;
}

/// A mural or a well has a text for each row, top first, which is quick enough to write every second while it is drawn.
Picture picture_of_rows(const Json& rows, int width, int height) {
    if (std::ssize(as_list(rows, "rows")) != height) throw Error(tr("the draft must have {0} rows", height));
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) {
        const std::string text = as_text(rows[y], tr("a row"));
        std::string_view rest = text;
        bool is_sound = true;
        for (std::optional<Color>& cell : picture.row(height - 1 - y)) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(rest.size(), word.size() + 1));
            if (word == no_cell) continue;
            cell = color_from(word);
            is_sound = is_sound && cell;
        }
        if (!is_sound || !rest.empty()) throw Error(tr("row {0} must have {1} colours or dashes", y + 1, width));
    }
    return picture;
}

OrderedJson rows_of_draft(const Picture& picture) {
    OrderedJson rows = OrderedJson::array();
    for (int y = picture.height() - 1; y >= 0; --y) {
        std::string text;
        for (const std::optional<Color>& cell : picture.row(y)) {
            if (!text.empty()) text += ' ';
            text += cell ? fmt::format("{:06X}", cell->hex()) : std::string(no_cell);
        }
        rows.push_back(text);
    }
    return rows;
}

}  // namespace

Draft parse_draft(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, draft_format_version);
    Draft draft{as_text(member(file, "title"), "title")};
    if (file.contains("background")) draft.background = as_color(file["background"], "background", ignored);
    if (file.contains("name")) draft.name = as_text(file["name"], "name");
    if (!file.contains("rows")) {
        draft.picture = picture_of_cells(member(file, "cells"));
        return draft;
    }
    const bool is_well = file.contains("well") && as_switch(file["well"], "well");
    const int most = is_well ? max_well_picture_side : max_mural_side;
    draft.kind = is_well ? Drawing::Kind::well : Drawing::Kind::mural;
    draft.picture = picture_of_rows(file["rows"], as_number(member(file, "width"), "width", {1, most}),
                                    as_number(member(file, "height"), "height", {1, most}));
    return draft;
}

std::string format_draft(const Draft& draft) {
    OrderedJson file{{"format_version", version_for(draft)}, {"title", draft.title}};
    if (!draft.name.empty()) file["name"] = draft.name;
    if (draft.background) file["background"] = text_of(*draft.background);
    if (draft.kind == Drawing::Kind::field) {
        file["cells"] = cells_of_draft(draft.picture);
        return json_text(file) + "\n";
    }
    if (std::max(draft.picture.width(), draft.picture.height()) > max_mural_side) {
        throw Error(tr("a draft can be at most {0} cells a side", max_mural_side));
    }
    if (draft.kind == Drawing::Kind::well) file["well"] = true;
    file["width"] = draft.picture.width();
    file["height"] = draft.picture.height();
    file["rows"] = rows_of_draft(draft.picture);
    return json_text(file, 1) + "\n";
}

Draft load_draft(const std::filesystem::path& file) {
    const std::string text = read_file(file, 2 * mebibyte);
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
        make_folder(folder.drafts());
        fs::path file = draft_file_for(folder, source);
        check_can_save(file);
        return file;
    } catch (const Error&) {
        // With no home to write in, this is better than losing the work.
        std::error_code ignored;
        return fs::temp_directory_path(ignored) / path_from("tetris-" + draft_name(source));
    }
}

}  // namespace

fs::path draft_file_for(const UserFolder& folder, const fs::path& source) {
    std::error_code ignored;
    const bool is_kept_draft = has_extension(source, draft_extension) &&
                               fs::equivalent(fs::absolute(source, ignored).parent_path(), folder.drafts(), ignored);
    return is_kept_draft ? source : folder.drafts() / path_from(draft_name(source));
}

fs::path unused_draft(const UserFolder& folder, std::string_view stem) {
    return folder.exists() ? unused_name((folder.drafts() / stem).concat(draft_extension)) : fs::path();
}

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
