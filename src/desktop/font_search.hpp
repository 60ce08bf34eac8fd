#pragma once

#include <memory>
#include <string>
#include <vector>

#include "media/host.hpp"

namespace tetris {

/// Finds fonts: through fontconfig, or on Windows among the files that come with the system and with the game.
class SystemFonts {
public:
    /// As a `FontSearch`.
    std::vector<FontFile> operator()(const std::u32string& characters, const std::string& pattern);

private:
    /// fontconfig's. It is our own, because others in this process use the shared one, such as the title bar under
    /// Wayland.
    std::shared_ptr<void> config_;
};

/// Where the usual font should be, known without a search.
std::string usual_font_file();

}  // namespace tetris
