#include "draw/art_export.hpp"

#include <algorithm>

#include "draw/field_view.hpp"
#include "io/system/files.hpp"
#include "media/png_writer.hpp"
#include "words/catalogue.hpp"

namespace tetris {

int checked_cell_size(const Picture& picture, std::optional<int> cell_size) {
    const int cells = std::max(picture.width(), picture.height());
    const int size = cell_size.value_or(std::clamp(800 / cells, 2, 24));
    if (size > max_export_side / cells) {
        throw Error(tr("the image would be over the limit of {0} pixels a side; the largest --cell for it is {1}",
                       max_export_side, max_export_side / cells));
    }
    return size;
}

void export_png(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size) {
    check_can_save(file);
    const Picture picture = cropped(finished_picture(artwork));
    if (picture.width() == 0) throw Error(tr("the script leaves an empty field: there is no picture to render"));
    const int cell = checked_cell_size(picture, cell_size);
    // Empty cells stay as a new surface has them: transparent.
    const Surface surface = make_surface(picture.width() * cell, picture.height() * cell);
    Canvas canvas;
    canvas.begin({surface->w, surface->h});
    FieldView(canvas, {0, 0, surface->w, surface->h}, picture.width(), picture.height(), cell, {.relief = art_relief})
        .draw_picture(picture);
    canvas.finish(*surface);
    save_file(file, encode_png(*surface));
}

}  // namespace tetris
