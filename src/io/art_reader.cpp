#include <limits>

#include "art/playback.hpp"
#include "art/well.hpp"
#include "io/art_format.hpp"
#include "io/deal_text.hpp"
#include "io/json/json.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

using namespace std::string_view_literals;

constexpr std::array file_keys{"format_version"sv, "title"sv,  "author"sv, "background"sv, "color"sv,
                               "block_order"sv,    "panels"sv, "deal"sv,   "seed"sv,       "well"sv};
constexpr std::array well_keys{"width"sv, "first_column"sv, "picture_width"sv, "picture_height"sv};
constexpr std::array panel_keys{"place"sv, "color"sv, "block_order"sv, "deal"sv, "seed"sv};

Palette read_palette(const Json& colors, Warnings& warnings) {
    warn_of_unknown_keys(as_object(colors, "color"), color_keys.values, warnings);
    Palette palette = default_art_palette;
    for (const Tetromino type : all_tetrominoes) {
        const auto color = colors.find(color_keys[type]);
        if (color != colors.end()) palette[type] = as_color(*color, color_keys[type], warnings);
    }
    return palette;
}

Entry read_entry(const Json& list, Warnings& warnings) {
    if (!list.is_array() || list.size() < 4 || list.size() > 5) {
        throw Error(tr("must be [index, direction, x, y], with a colour after them if you like, not {0}", quote(list)));
    }
    // The original plays any number: turning and sliding stop by themselves.
    constexpr Range any{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    Entry entry{.type = static_cast<Tetromino>(as_number(list[0], tr("the piece index"), {1, 7})),
                .direction = as_number(list[1], tr("the direction"), any),
                .x = as_number(list[2], "x", any),
                .y = as_number(list[3], "y", any)};
    if (list.size() == 5) entry.color = as_color(list[4], tr("the fifth element"), warnings);
    return entry;
}

/// A script plays without these, and older files may use the names for something else, so a bad one is only warned of.
void read_deal(const Json& object, Script& script, Warnings& warnings) {
    try {
        script.deal = parse_deal(as_text(object["deal"], "deal"));
        if (object.contains("seed")) script.seed = as_count(object["seed"], "seed");
        if (held_after(script, script.picture_length())) return;
        warn(warnings, tr("the pieces played do not come from the deal, which is ignored"));
    } catch (const Error& error) {
        warn(warnings, error.what());
    }
    script.deal.clear();
    script.seed.reset();
}

Script read_script(const Json& object, Warnings& warnings, std::optional<int> well_width = std::nullopt) {
    Script script{.well_width = well_width};
    if (object.contains("color")) script.palette = read_palette(object["color"], warnings);
    const Json& order = as_list(member(object, "block_order"), "block_order");
    if (order.empty()) throw Error(tr("block_order is empty: there is nothing to play"));
    script.entries.reserve(order.size());
    for (const Json& list : order) {
        const std::size_t number = script.entries.size() + 1;
        try {
            script.entries.push_back(read_entry(list, warnings));
        } catch (const Error& error) {
            throw Error(tr("entry {0}: {1}", number, error.what()));
        }
        // A well refuses what a field only warns of.
        if (well_width) continue;
        const Entry& entry = script.entries.back();
        if (!Range{0, 4}.contains(entry.direction)) {
            warn(warnings, tr("entry {0}: no piece reaches direction {1}", number, entry.direction));
        } else if (!Range{0, art_field_width - 1}.contains(entry.x)) {
            warn(warnings, tr("entry {0}: x {1} is outside the field; the piece stops at the wall", number, entry.x));
        }
    }
    if (object.contains("deal")) read_deal(object, script, warnings);
    return script;
}

Panel read_panel(const Json& object, Warnings& warnings) {
    warn_of_unknown_keys(as_object(object, tr("a panel")), panel_keys, warnings);
    const Json& place = as_object(member(object, "place"), "place");
    const auto number = [&](std::string_view key, Range range) { return as_number(member(place, key), key, range); };
    const int width = number("width", {1, art_field_width});
    const int height = number("height", {1, art_field_rows});
    const Point corner{number("left", {0, max_mural_side - width}), number("bottom", {0, max_mural_side - height})};
    const int first_column = place.contains("first_column") ? number("first_column", {0, art_field_width - width}) : 0;
    return {read_script(object, warnings), corner, width, height, first_column};
}

/// Before version 3 the key had no meaning, so an older file may use it for something else.
bool has_well(const Json& file) {
    return file.contains("well") && file.contains("format_version") && file["format_version"] >= 3;
}

Panel read_well(const Json& file, Warnings& warnings) {
    const Json& well = as_object(file["well"], "well");
    warn_of_unknown_keys(well, well_keys, warnings);
    const auto number_or = [&](std::string_view key, Range range, int usual) {
        return well.contains(key) ? as_number(member(well, key), key, range) : usual;
    };
    const int width = as_number(member(well, "width"), "width", {1, max_well_side});
    Panel panel{.script = read_script(file, warnings, width),
                .first_column = number_or("first_column", {0, width - 1}, 0)};
    const int height = Well(panel.script).height_after(panel.script.length());
    panel.width = number_or("picture_width", {1, width - panel.first_column}, width - panel.first_column);
    panel.height = number_or("picture_height", {1, max_well_side}, std::max(1, height));
    return panel;
}

std::vector<Panel> read_panels(const Json& list, Warnings& warnings) {
    if (as_list(list, "panels").empty()) throw Error(tr("panels is empty: there is nothing to play"));
    if (list.size() > max_mural_panels) throw Error(tr("panels is over the limit of {0}", max_mural_panels));
    std::vector<Panel> panels;
    int entries = 0;
    for (const Json& object : list) {
        const auto in_panel = [number = panels.size() + 1](std::string_view what) {
            return tr("panel {0}: {1}", number, what);
        };
        Warnings found;
        try {
            panels.push_back(read_panel(object, found));
        } catch (const Error& error) {
            throw Error(in_panel(error.what()));
        }
        for (const std::string& warning : found) warn(warnings, in_panel(warning));
        entries += panels.back().script.length();
        if (entries > max_list_length) {
            throw Error(tr("the panels together are over the limit of {0} entries", with_commas(max_list_length)));
        }
    }
    return panels;
}

}  // namespace

LoadedArt parse_art(std::string_view text) {
    LoadedArt loaded;
    auto& [artwork, warnings] = loaded;
    const Json file = parse_json_object(text, warnings);
    check_format_version(file, art_format_version);
    warn_of_unknown_keys(file, file_keys, warnings);
    if (file.contains("title")) artwork.title = as_text(file["title"], "title");
    if (file.contains("author")) artwork.author = as_text(file["author"], "author");
    if (file.contains("background")) artwork.background = as_color(file["background"], "background", warnings);

    if (file.contains("well") && !has_well(file)) warn(warnings, tr("well is ignored without \"format_version\": 3"));
    if (has_well(file)) {
        if (file.contains("panels")) throw Error(tr("a well has one block_order, and no panels"));
        artwork.panels.push_back(read_well(file, warnings));
    } else if (!file.contains("panels")) {
        artwork.panels.push_back({.script = read_script(file, warnings)});
    } else if (file.contains("block_order") || file.contains("color")) {
        throw Error(tr("a mural has block_order and color inside each of its panels, not beside them"));
    } else {
        artwork.panels = read_panels(file["panels"], warnings);
    }
    return loaded;
}

LoadedArt load_art(const std::filesystem::path& file) {
    refuse_editor_file(file);
    if (is_image_name(file)) {
        throw Error(tr("{0}: this is an image, not a script; `tetris paint` turns it into one", text_of(file)));
    }
    const std::string text = read_file(file, max_art_file_size);
    if (is_binary(text)) {
        throw Error(tr("{0}: this is not a script, nor any text; if it is an image, `tetris paint` turns it into one",
                       text_of(file)));
    }
    LoadedArt loaded = naming_file(file, [&] { return parse_art(text); });
    for (std::string& warning : loaded.warnings) warning.insert(0, text_of(file) + ": ");
    return loaded;
}

}  // namespace tetris
