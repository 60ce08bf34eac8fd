#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/languages.hpp"

namespace tetris::cli {

/// The first that we speak of those that the user has asked the system for, or else English.
Language system_language();

/// That of the settings, in the file that `--config` names or else the user's own. A broken file has none, and is
/// left for the commands that need it to complain of.
std::optional<Language> language_setting(const std::vector<std::string>& arguments);

/// Takes `--lang` out of the arguments, wherever it stands, since the help and the errors of all the others depend on
/// it. Throws `UsageError`.
std::optional<Language> take_language_flag(std::vector<std::string>& arguments);

}  // namespace tetris::cli
