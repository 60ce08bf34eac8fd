#pragma once

#include "ui/pages.hpp"
#include "ui/settings/preferences.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// Makes an edit to the settings.
using ChangeSettings = std::function<void(const std::function<void(Settings&)>&)>;

/// The menu row for a setting: Left and Right step through its values, and Enter asks for one.
MenuItem setting_item(Shell& shell, const Preferences& preferences, const SettingInfo& info,
                      const ChangeSettings& change);

}  // namespace tetris::ui
