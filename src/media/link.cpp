#include "media/link.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <zlib.h>

#include "io/color_text.hpp"
#include "io/fumen/games.hpp"
#include "io/json/json.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr std::string_view link_version = "1";
/// In the order of `LinkedWork`.
constexpr std::array<std::string_view, 5> link_kinds{"picture", "script", "replay", "board", "fumen"};
// Not a phrase: the digits of base64url.
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Chat programs leave a final - or _ out of a link, so it ends in this.
constexpr char last_digit = '0';
constexpr std::size_t max_unpacked_size = max_unpacked_mebibytes * mebibyte;

[[noreturn]] void refuse_damaged_link() {
    throw Error(tr("the link is cut short or damaged; copy all of it, or ask for it again"));
}

/// Cuts a run of bits into groups of another size. Spare bits are padded when the groups get smaller, and else dropped.
std::string regrouped(std::string_view groups, unsigned from_bits, unsigned to_bits) {
    std::string result;
    unsigned bits = 0;
    unsigned count = 0;
    const auto lowest = [to_bits](unsigned value) { return static_cast<char>(value & ((1U << to_bits) - 1)); };
    for (const char group : groups) {
        bits = bits << from_bits | static_cast<unsigned char>(group);
        for (count += from_bits; count >= to_bits;) result += lowest(bits >> (count -= to_bits));
    }
    if (count > 0 && to_bits < from_bits) result += lowest(bits << (to_bits - count));
    return result;
}

std::string packed(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string deflated(size, '\0');
    compress2(reinterpret_cast<Bytef*>(deflated.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), Z_BEST_COMPRESSION);
    std::string text = regrouped({deflated.data(), size}, 8, 6);
    for (char& digit : text) digit = link_digits[digit];
    return text + last_digit;
}

std::string unpacked(std::string digits) {
    for (char& digit : digits) digit = static_cast<char>(link_digits.find(digit));
    // zlib knows where its data ends, and has a checksum.
    const std::string deflated = regrouped(digits, 6, 8);
    std::string bytes(max_unpacked_size + 1, '\0');
    uLongf size = bytes.size();
    const int outcome = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                   reinterpret_cast<const Bytef*>(deflated.data()), deflated.size());
    if (size > max_unpacked_size)
        throw Error(tr("the link unpacks to over the limit of {0} MiB", max_unpacked_mebibytes));
    if (outcome != Z_OK) refuse_damaged_link();
    return bytes.substr(0, size);
}

std::size_t bytes_a_cell(std::size_t colors) { return colors < 256 ? 1 : 2; }

std::string content_of(const SentPicture& sent) {
    OrderedJson colors = OrderedJson::array();
    std::map<std::optional<Color>, std::size_t> numbers{{std::nullopt, 0}};
    for (const std::optional<Color>& cell : sent.picture) {
        if (numbers.emplace(cell, numbers.size()).second) colors.push_back(text_of(*cell));
    }
    std::string content = json_text({{"title", sent.title},
                                     {"author", sent.author},
                                     {"background", text_of(sent.background)},
                                     {"mural", sent.is_mural},
                                     {"width", sent.picture.width()},
                                     {"height", sent.picture.height()},
                                     {"colors", colors}}) +
                          "\n";
    for (const std::optional<Color>& cell : sent.picture) {
        content += static_cast<char>(numbers[cell]);
        if (bytes_a_cell(colors.size()) == 2) content += static_cast<char>(numbers[cell] >> 8U);
    }
    return content;
}

SentPicture parse_sent_picture(std::string_view content) {
    Warnings ignored;
    const std::size_t header_end = content.find('\n');
    const Json header = parse_json_object(content.substr(0, header_end), ignored);
    const bool is_mural = as_switch(member(header, "mural"), "mural");
    const auto side = [&](std::string_view key) {
        return as_number(member(header, key), key, {1, is_mural ? max_mural_side : max_well_picture_side});
    };
    SentPicture sent{Picture(side("width"), side("height")), as_text(member(header, "title"), "title"),
                     as_text(member(header, "author"), "author"),
                     as_color(member(header, "background"), "background", ignored), is_mural};
    std::vector<std::optional<Color>> colors{std::nullopt};
    for (const Json& color : as_list(member(header, "colors"), "colors"))
        colors.emplace_back(as_color(color, "colors", ignored));

    const std::size_t step = bytes_a_cell(colors.size() - 1);
    std::size_t at = header_end + 1;
    if (at == 0 || content.size() - at != step * std::ranges::size(sent.picture)) refuse_damaged_link();
    for (std::optional<Color>& cell : sent.picture) {
        std::size_t number = static_cast<unsigned char>(content[at++]);
        if (step == 2) number += std::size_t{256} * static_cast<unsigned char>(content[at++]);
        if (number >= colors.size()) refuse_damaged_link();
        cell = colors[number];
    }
    return sent;
}

SentBoard parse_sent_board(std::string_view content) {
    Replay replay = parse_replay(content);
    if (replay.edits.empty() || !replay.edits[0].edit.arrangement) refuse_damaged_link();
    const Rules rules = replay.setup.rules();
    replay.setup.changes.width = rules.width;
    replay.setup.changes.height = rules.visible_rows;
    return {replay.setup, *replay.edits[0].edit.arrangement};
}

std::optional<std::string> fragment_for(const LinkedWork& work, std::size_t most_characters) {
    const auto* const picture = std::get_if<SentPicture>(&work);
    const std::string content = picture != nullptr ? content_of(*picture) : as_file(work).content;
    if (content.size() > max_unpacked_size) return std::nullopt;
    std::string fragment = fmt::format("v{}.{}.{}", link_version, link_kinds[work.index()], packed(content));
    return fragment.size() <= most_characters ? std::optional(std::move(fragment)) : std::nullopt;
}

std::optional<std::string> fragment_for_wide_art(const Artwork& artwork) {
    // An entry takes about two characters, so a much longer script is not worth packing to find out.
    if (std::cmp_less(artwork.length(), 2 * short_link_length)) {
        if (auto script = fragment_for(artwork, short_link_length)) return script;
    }
    const Picture picture = finished_picture(artwork);
    const int side = std::max(picture.width(), picture.height());
    if (side > max_mural_side || cropped(picture).width() == 0) return fragment_for(artwork, max_link_length);
    return fragment_for(SentPicture{picture, artwork.title, artwork.author, artwork.background,
                                    artwork.is_mural() || side > max_well_picture_side},
                        max_link_length);
}

/// From the version on. Empty if the text has no link.
std::string_view fragment_in(std::string_view text) {
    for (std::size_t at = text.find("#v"); at != std::string_view::npos; at = text.find("#v", at + 1)) {
        const std::string_view rest = text.substr(at + 2);
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
        if (digits > 0 && (digits == rest.size() || rest[digits] == '.')) return rest;
    }
    return {};
}

}  // namespace

bool is_link(std::string_view text) { return !fragment_in(text).empty(); }

bool is_link_and_no_file(std::string_view text) {
    std::error_code ignored;
    const bool is_address = text.starts_with('#') || text.find("://") != std::string_view::npos;
    return is_address && is_link(text) && !std::filesystem::exists(path_from(text), ignored);
}

LinkedWork read_link(std::string_view text) {
    std::string_view rest = fragment_in(text);
    if (rest.empty()) refuse_damaged_link();
    const auto take_part = [&rest] {
        const std::size_t dot = rest.find('.');
        if (dot == std::string_view::npos) refuse_damaged_link();
        return std::exchange(rest, rest.substr(dot + 1)).substr(0, dot);
    };
    const std::string_view version = take_part();
    const auto kind = std::ranges::find(link_kinds, take_part());
    if (version != link_version || kind == link_kinds.end())
        throw Error(tr("the link is from a later release of tetris than this one"));
    const std::string_view digits = rest.substr(0, rest.find_first_not_of(link_digits));
    if (digits.size() > max_link_length)
        throw Error(tr("the link is over the limit of {0} characters", with_commas(max_link_length)));

    const std::string content = unpacked(std::string(digits));
    try {
        if (*kind == "picture") return parse_sent_picture(content);
        if (*kind == "script") return parse_art(content).artwork;
        if (*kind == "replay") return parse_replay(content);
        if (*kind == "board") return parse_sent_board(content);
        parse_fumen(content);
        return SentFumen{content};
    } catch (const Error& error) {
        throw Error(tr("the link cannot be opened: {0}", error.what()));
    }
}

std::optional<std::string> link_to(std::string_view site, const LinkedWork& work) {
    const std::string address = checked_site(site);
    const auto* const artwork = std::get_if<Artwork>(&work);
    const std::optional<std::string> fragment = artwork != nullptr && !artwork->is_one_field()
                                                    ? fragment_for_wide_art(*artwork)
                                                    : fragment_for(work, max_link_length);
    return fragment ? std::optional(address + "#" + *fragment) : std::nullopt;
}

std::string checked_site(std::string_view site) {
    site.remove_prefix(std::min(site.size(), site.find_first_not_of(' ')));
    site = site.substr(0, std::min(site.find('#'), site.find_last_not_of(' ') + 1));
    const bool has_scheme = site.starts_with("http://") || site.starts_with("https://");
    if (!has_scheme || site.ends_with("://") || std::ranges::any_of(site, [](unsigned char c) { return c <= ' '; })) {
        throw Error(tr("a site's address begins with https:// or http://, and has no spaces"));
    }
    return std::string(site);
}

WorkAsFile as_file(const LinkedWork& work) {
    if (const auto* const fumen = std::get_if<SentFumen>(&work)) return {std::string(fumen_extension), fumen->text};
    if (const auto* const replay = std::get_if<Replay>(&work))
        return {std::string(replay_extension), format_replay(*replay)};
    if (const auto* const board = std::get_if<SentBoard>(&work))
        return as_file(replay_that_arranges(board->setup, board->arrangement));
    return {".json", format_art(std::get<Artwork>(work))};
}

}  // namespace tetris
