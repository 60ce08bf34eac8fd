#pragma once

#include <cstdint>
#include <string>

#include "media/surface.hpp"
#include "tetris/core/color.hpp"
#include "tetris/core/grid.hpp"

namespace tetris {

/// One font, at any size in pixels. It knows nothing of other fonts or of line breaks: `Fonts` has those.
class Typeface {
public:
    /// Text with no shades between ink and paper.
    struct Crisp {
        Grid<std::uint8_t> ink;  ///< 1 where there is any.
        int baseline = 0;        ///< The row that letters stand on.
    };

    virtual ~Typeface() = default;

    [[nodiscard]] virtual std::string family() const = 0;
    [[nodiscard]] virtual bool has(char32_t character) const = 0;
    virtual int line_height(int size) = 0;
    virtual int width_of(const std::u32string& characters, int size) = 0;
    /// Null if it has no width.
    virtual Surface render(const std::u32string& characters, int size, Color color) = 0;
    virtual Crisp render_crisp(const std::u32string& characters, int size) = 0;
};

}  // namespace tetris
