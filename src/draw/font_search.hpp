#pragma once

#include <memory>
#include <string>
#include <vector>

namespace tetris {

struct FontFile {
    std::string path;
    int index = 0;
};

/// Finds fonts: through fontconfig, or on Windows among the files that come with the system and with the game.
class FontSearch {
public:
    /// The best first, for a fontconfig pattern and these characters. They may not exist, or may lack some of them.
    std::vector<FontFile> candidates(const std::u32string& characters, const std::string& pattern);

private:
    /// fontconfig's. It is our own, because others in this process use the shared one, such as the title bar under
    /// Wayland.
    std::shared_ptr<void> config_;
};

/// Where the usual font should be, known without a search.
std::string usual_font_file();

}  // namespace tetris
