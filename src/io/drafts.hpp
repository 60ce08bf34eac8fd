#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "art/drawing.hpp"
#include "io/system/folders.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

inline constexpr std::string_view draft_extension = ".draft";

/// A drawing that has not been saved. Unlike a script, it may be a picture that cannot exist.
struct Draft {
    std::string title;
    Picture picture;
    Drawing::Kind kind = Drawing::Kind::field;
    std::optional<Color> background;  ///< Empty if it is that of the file that was opened.
    std::string name;                 ///< What it is listed as if it has no title, such as the name of its image.

    bool operator==(const Draft&) const = default;
};

/// Throws `Error`.
Draft parse_draft(std::string_view text);
std::string format_draft(const Draft& draft);
/// Throws `Error`, naming the file.
Draft load_draft(const std::filesystem::path& file);

/// Where the unsaved work on `source` is kept. A draft in the drafts folder is its own. Throws `Error` with no folder.
std::filesystem::path draft_file_for(const UserFolder& folder, const std::filesystem::path& source);

/// A draft of this name or one like it that does not exist yet. Empty with no folder.
std::filesystem::path unused_draft(const UserFolder& folder, std::string_view stem);

/// One editor's hold on the draft of a file. Other editors may have the same file open, and it never destroys theirs.
class DraftKeeper {
public:
    /// `source` is the file that was opened, or empty for a new drawing.
    DraftKeeper(const UserFolder& folder, const std::filesystem::path& source);

    /// One that cannot be read is set aside, and an `Error` says so.
    std::optional<Draft> load();
    /// If another editor's draft was in the way, returns where that went. Throws `Error`.
    std::optional<std::filesystem::path> keep(const Draft& draft);
    void discard();

    [[nodiscard]] bool has_draft() const { return ours_.has_value(); }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    [[nodiscard]] bool file_is_ours() const;

    std::filesystem::path file_;
    std::optional<Draft> ours_;  ///< What was last loaded or kept.
};

}  // namespace tetris
