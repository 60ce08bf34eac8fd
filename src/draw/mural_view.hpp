#pragma once

#include <vector>

#include "core/grid_geometry.hpp"
#include "draw/art_view.hpp"

namespace tetris {

/// The fields of an artwork as large as fit an area: apart while they are played, and then closing up into the picture.
class MuralView {
public:
    /// In pixels: the area for the fields while they are apart, and just where the picture lies in the end.
    struct Places {
        Rect fields;
        Rect picture;
    };

    explicit MuralView(const Artwork& artwork);

    /// `closed` goes from 0, with the fields apart, to 1.
    void draw(Frame& frame, const Places& places, const Playback& playback, double closed, ArtDetail detail) const;
    /// The part that is drawn on.
    [[nodiscard]] Rect rect(const Places& places, double closed) const;
    /// In cells, without empty margins.
    [[nodiscard]] Point picture_size() const { return {picture_.width, picture_.height}; }
    /// Both as large as fit one area.
    [[nodiscard]] Places places_in(Rect area) const;

private:
    /// A block of cells, in pixels. A cell size of 0 means that it does not fit.
    struct Placement {
        Rect rect;
        int cell = 0;
    };
    /// Where each field stands in a grid of fields, counted from the lower left.
    struct Arrangement {
        std::vector<Point> places;
        Point size;
    };

    [[nodiscard]] Arrangement in_rows_of(int columns) const;
    [[nodiscard]] Arrangement arrangement(Rect area) const;
    /// From one field to the next, in cells.
    [[nodiscard]] Point pitch() const;
    [[nodiscard]] Rect field_rect(Rect all, int cell, Point place) const;
    [[nodiscard]] Placement place_fields(Rect area, Point fields) const;
    void draw_closing(Frame& frame, const Places& places, const Playback& playback, double closed,
                      ArtDetail detail) const;

    Bounds picture_;
    bool shows_deals_ = false;
    Arrangement as_in_picture_;
    std::vector<std::size_t> reading_order_;
};

}  // namespace tetris
