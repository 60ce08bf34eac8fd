#pragma once

#include "game/edit.hpp"
#include "game/setup.hpp"
#include "io/fumen/fumen.hpp"

namespace tetris::ui {

/// What Practice starts from.
struct PracticeRequest {
    Setup setup{.mode = Mode("practice")};
    std::optional<Arrangement> start;  ///< The setup must fix the size of its field.
    std::vector<FumenPage> pages;
};

}  // namespace tetris::ui
