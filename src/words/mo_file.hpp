#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tetris {

/// For each English phrase, its translation, or each of its plural forms.
using Translations = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Reads what gettext's msgfmt writes. libintl is not used for this, since it needs a generated system locale and is
/// not on Windows. A damaged file gives no translations.
Translations parse_mo(std::string_view bytes);

}  // namespace tetris
