#pragma once

#include <memory>
#include <string>

#include "media/typeface.hpp"

namespace tetris::browser {

/// Text drawn by the browser, in the device's own fonts. So Chinese, Japanese and emoji cost no download. Of the
/// fontconfig pattern, only the weight, the families and the language count.
std::unique_ptr<Typeface> browser_lettering(const std::string& pattern);

}  // namespace tetris::browser
