#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "draw/clip/clip_plan.hpp"
#include "io/system/folders.hpp"
#include "ui/messages.hpp"

namespace tetris::ui {

/// What is chosen on the export page.
struct ExportChoices {
    ClipFormat format = ClipFormat::video;
    ClipOptions clip;
    bool shows_caption = true;
    std::filesystem::path folder;  ///< Empty for the user's Videos or Pictures.

    /// `clip`, without its caption if that is turned off.
    [[nodiscard]] ClipOptions clip_options() const;
    bool operator==(const ExportChoices&) const = default;
};

// The caption's words and a game's range belong to one clip, and are not kept.

/// What is missing keeps its default. Throws `Error`.
ExportChoices parse_export_choices(std::string_view text);
std::string format_export_choices(const ExportChoices& choices);

/// The defaults if there are none to be read. In both, a problem becomes a message.
ExportChoices recall_export_choices(const UserFolder& folder, Messages& messages);
void remember_export_choices(const ExportChoices& choices, const UserFolder& folder, Messages& messages);

}  // namespace tetris::ui
