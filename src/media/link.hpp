#pragma once

#include <optional>
#include <string>
#include <variant>

#include "game/replay.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/art/script.hpp"

// A link carries a piece of work after its #, which a browser never sends to the site. docs/links.md has the format.

namespace tetris {

/// After the #. With the site before it, a link still fits on a command line in Windows.
inline constexpr std::size_t max_link_length = 32'000;
/// A well or a mural whose script would take more than this is sent as its picture.
inline constexpr std::size_t short_link_length = 3'800;
inline constexpr std::size_t max_unpacked_mebibytes = 1;

/// A well or a mural without its script, to be painted on arrival.
struct SentPicture {
    Picture picture;
    std::string title;
    std::string author;
    Color background;
    bool is_mural = false;

    bool operator==(const SentPicture&) const = default;
};

/// A position for Practice.
struct SentBoard {
    Setup setup;  ///< It fixes the size of the field.
    Arrangement arrangement;

    bool operator==(const SentBoard&) const = default;
};

struct SentFumen {
    std::string text;

    bool operator==(const SentFumen&) const = default;
};

using LinkedWork = std::variant<SentPicture, Artwork, Replay, SentBoard, SentFumen>;

/// Whether the text has what begins the work in a link. It may still be damaged.
bool is_link(std::string_view text);
/// For what is typed where a file is asked for.
bool is_link_and_no_file(std::string_view text);
/// The link may have other words around it. Throws `Error`.
LinkedWork read_link(std::string_view text);
/// Empty if the work is too large for a link. Throws `Error` if `site` is no web address.
std::optional<std::string> link_to(std::string_view site, const LinkedWork& work);
/// A site's address as typed, without anything after a #. Throws `Error` if it is none.
std::string checked_site(std::string_view site);

struct WorkAsFile {
    std::string extension;
    std::string content;
};
/// The work must not be a picture that has yet to be painted.
WorkAsFile as_file(const LinkedWork& work);

}  // namespace tetris
