#pragma once

#include <cstddef>
#include <list>
#include <mutex>
#include <optional>
#include <vector>

#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// Remembers how parts of murals were painted, so that after an edit only the changed ones are searched again. Threads
/// may share one.
class PanelCache {
public:
    /// Enough for the largest mural and a long run of undoing. What was used longest ago goes first.
    static constexpr std::size_t capacity = 4 * std::size_t{max_mural_panels};

    /// `panels` show exactly `part`, and have their corners within it.
    void store(Picture part, std::vector<Panel> panels, Effort effort);
    /// Panels that the options allow, found with no less effort than they ask.
    std::optional<std::vector<Panel>> find(const Picture& part, const PaintOptions& options);

private:
    struct Painted {
        Picture part;
        std::vector<Panel> panels;
        Effort effort;
    };

    std::mutex mutex_;
    std::list<Painted> painted_;  ///< The latest first.
};

}  // namespace tetris::paint
