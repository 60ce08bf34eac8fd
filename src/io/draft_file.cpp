#include "io/draft_file.hpp"

#include "io/color_text.hpp"
#include "io/json/parse.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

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

}  // namespace tetris
