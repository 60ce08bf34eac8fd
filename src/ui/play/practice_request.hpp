#pragma once

#include "game/edit.hpp"
#include "game/setup.hpp"
#include "io/fumen/fumen.hpp"
#include "ui/input/controls.hpp"

namespace tetris::ui {

/// What Practice starts from.
struct PracticeRequest {
    Setup setup{.mode = Mode("practice")};
    std::optional<Arrangement> start;  ///< The setup must fix the size of its field.
    std::vector<FumenPage> pages;
    std::optional<Hint> way_on;
};

inline PracticeRequest practice_on(std::vector<FumenPage> pages) {
    return {.setup = {.mode = Mode("practice"), .changes = usual_field}, .pages = std::move(pages)};
}

}  // namespace tetris::ui
