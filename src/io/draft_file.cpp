#include "io/draft_file.hpp"

#include <fmt/core.h>

#include "io/color_text.hpp"
#include "io/json/parse.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "io/text.hpp"

namespace tetris {

namespace {

namespace fs = std::filesystem;

constexpr int draft_format_version = 1;

std::string draft_name(const fs::path& source) {
    if (source.empty()) return "untitled.draft";
    std::error_code ignored;
    // FNV-1a, because std::hash may change between releases and a draft must be found again.
    std::uint32_t hash = 2166136261U;
    for (const char c : text_of(fs::weakly_canonical(fs::absolute(source, ignored), ignored))) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    }
    return fmt::format("{}-{:08x}.draft", printable(text_of(source.stem()), 40), hash);
}

fs::path draft_path(const fs::path& source) {
    try {
        fs::path file = make_folder(user_folder() / "drafts") / path_from(draft_name(source));
        check_can_save(file);
        return file;
    } catch (const Error&) {
        // With no home to write in, this is better than losing the work.
        std::error_code ignored;
        return fs::temp_directory_path(ignored) / path_from("tetris-" + draft_name(source));
    }
}

}  // namespace

Draft parse_draft(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, draft_format_version);
    Draft draft{as_text(member(file, "title"), "title"), {art_field_width, art_field_rows}};
    for (const Json& cell : as_list(member(file, "cells"), "cells")) {
        if (as_list(cell, "a cell").size() != 3) throw Error("a cell must be [x, y, colour], not " + quote(cell));
        const Point at{as_number(cell[0], "x", {0, art_field_width - 1}),
                       as_number(cell[1], "y", {0, art_field_rows - 1})};
        draft.picture[at] = as_color(cell[2], "the colour", ignored);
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

fs::path save_draft(const fs::path& source, const Draft& draft) {
    fs::path file = draft_path(source);
    save_file(file, format_draft(draft));
    return file;
}

std::optional<Draft> load_draft(const fs::path& source) {
    const fs::path file = draft_path(source);
    if (std::error_code ignored; !fs::exists(file, ignored)) return std::nullopt;
    try {
        return parse_draft(read_file(file, mebibyte));
    } catch (const Error& error) {
        throw Error(fmt::format("the draft could not be read ({}), so it was set aside as {}", error.what(),
                                text_of(set_aside(file))));
    }
}

void remove_draft(const fs::path& source) {
    std::error_code ignored;
    fs::remove(draft_path(source), ignored);
}

}  // namespace tetris
