#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/art_format.hpp"
#include "io/color_text.hpp"
#include "io/deal_text.hpp"
#include "io/json/json.hpp"
#include "io/system/files.hpp"
#include "tetris/io/art_file.hpp"

// Laid out by hand because the library's printer gives each number of an entry a line of its own.

namespace tetris {

std::string text_of(const Entry& entry) {
    return fmt::format("[{}, {}, {}, {}{}]", number_of(entry.type), entry.direction, entry.x, entry.y,
                       entry.color ? fmt::format(", \"{}\"", text_of(*entry.color)) : "");
}
namespace {

std::string format_script(const Script& script, std::string_view indent) {
    std::vector<std::string> colors;
    colors.reserve(all_tetrominoes.size());
    for (const Tetromino type : all_tetrominoes) {
        colors.push_back(fmt::format(R"({}  "{}": "{}")", indent, color_keys[type], text_of(script.palette[type])));
    }
    std::vector<std::string> entries;
    entries.reserve(script.entries.size());
    for (const Entry& entry : script.entries) entries.push_back(fmt::format("{}  {}", indent, text_of(entry)));
    std::string deal;
    if (script.seed) deal += fmt::format("{}\"seed\": {},\n", indent, *script.seed);
    if (!script.deal.empty()) deal += fmt::format("{}\"deal\": \"{}\",\n", indent, text_of_deal(script.deal));
    return deal + fmt::format("{0}\"color\": {{\n{1}\n{0}}},\n{0}\"block_order\": [\n{2}\n{0}]\n", indent,
                              fmt::join(colors, ",\n"), fmt::join(entries, ",\n"));
}

std::string format_panel(const Panel& panel) {
    OrderedJson place{
        {"left", panel.corner.x}, {"bottom", panel.corner.y}, {"width", panel.width}, {"height", panel.height}};
    if (panel.first_column != 0) place["first_column"] = panel.first_column;
    return fmt::format("    {{\n      \"place\": {},\n{}    }}", json_text(place),
                       format_script(panel.script, "      "));
}

std::string format_well(const Panel& panel) {
    const OrderedJson well{{"width", *panel.script.well_width},
                           {"first_column", panel.first_column},
                           {"picture_width", panel.width},
                           {"picture_height", panel.height}};
    return fmt::format("  \"well\": {},\n", json_text(well));
}

/// The original reads files in the system's encoding, so only ASCII is safe on every system.
std::string ascii_string(const std::string& text) {
    return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string format_art(const Artwork& artwork) {
    const bool is_shifted =
        std::ranges::any_of(artwork.panels, [](const Panel& panel) { return panel.first_column != 0; });
    const int version = artwork.is_well() ? 3 : 1 + static_cast<int>(is_shifted);
    std::string text = fmt::format("{{\n  \"format_version\": {},\n", version);
    if (!artwork.title.empty()) text += fmt::format("  \"title\": {},\n", ascii_string(artwork.title));
    if (!artwork.author.empty()) text += fmt::format("  \"author\": {},\n", ascii_string(artwork.author));
    if (artwork.background != default_art_background) {
        text += fmt::format("  \"background\": \"{}\",\n", text_of(artwork.background));
    }
    if (artwork.is_well()) text += format_well(artwork.panels[0]);
    if (!artwork.is_mural()) return text + format_script(artwork.panels[0].script, "  ") + "}\n";

    std::vector<std::string> panels;
    panels.reserve(artwork.panels.size());
    for (const Panel& panel : artwork.panels) panels.push_back(format_panel(panel));
    return text + fmt::format("  \"panels\": [\n{}\n  ]\n}}\n", fmt::join(panels, ",\n"));
}

void save_art(const std::filesystem::path& file, const Artwork& artwork) {
    const std::string text = format_art(artwork);
    // What could not be loaded again is not saved.
    naming_file(file, [&] { return parse_art(text); });
    save_file(file, text);
}

std::optional<std::filesystem::path> revise_art(const std::filesystem::path& file, const Artwork& artwork) {
    const std::string text = read_file(file, max_art_file_size);
    Artwork old = naming_file(file, [&] { return parse_art(text).artwork; });
    const bool is_as_we_write = text == format_art(old);
    const bool is_retitled = artwork.title != old.title;
    old.title = artwork.title;
    if (old == artwork && !is_retitled) return std::nullopt;
    if (old == artwork && !is_as_we_write) {
        save_file(file, with_member(text, std::array<std::string_view, 1>{"title"}, ascii_string(artwork.title)));
        return std::nullopt;
    }
    const auto copy = is_as_we_write ? std::nullopt : std::optional(keep_original(file, text));
    save_art(file, artwork);
    return copy;
}

}  // namespace tetris
