#include "desktop/desktop.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

/// As `main` does, for all the tests in this program.
[[maybe_unused]] const Host* const host_of_the_tests = the_host = &desktop();

}  // namespace

TEST_CASE("The desktop finds a font for Japanese") { CHECK_FALSE(host().font_search()(U"あ", "sans").empty()); }
