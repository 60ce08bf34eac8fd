#pragma once

#include <filesystem>

namespace tetris::ui {

/// What takes the place of the user's folders when the program runs in a browser. Its files are then its own, and
/// others come and go only with the user's consent. A browser asks for that only straight after a click, a tap or a
/// key.
class WebPage {
public:
    virtual ~WebPage() = default;

    /// The chosen file arrives as if it had been dropped.
    virtual void pick_file() = 0;
    /// Reads the clipboard, which then arrives as Ctrl+V does.
    virtual void ask_to_paste() = 0;
    virtual void download(const std::filesystem::path& file) = 0;
    [[nodiscard]] virtual bool can_share(const std::filesystem::path& file) const = 0;
    virtual void share(const std::filesystem::path& file) = 0;
    /// Downloads the user's whole folder, as a zip.
    virtual void save_out() = 0;
    /// Lets the user pick such a zip, or files from one, and passes them to `read_in`.
    virtual void pick_files_to_read_in() = 0;
};

}  // namespace tetris::ui
