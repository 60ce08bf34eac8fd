#include "paint/fit/auto_picture.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/color_spaces.hpp"
#include "paint/field_limits.hpp"
#include "paint/fit/fitting.hpp"
#include "paint/mural.hpp"
#include "paint/well/paint_well.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace {

/// How far apart two channels may be, and still be one colour in a JPEG.
constexpr int lossy_noise = 14;
/// An image larger than `largest_sprite` keeps its grid up to this side, but only if it is surely pixel art.
constexpr int largest_pixel_art = 100;
/// A large image with more colours than this is not taken for pixel art.
constexpr std::size_t most_pixel_art_colors = 64;

int longer_side(const Image& image) { return std::max(image.width(), image.height()); }

/// Noise splits one colour into several near ones. This gives each the commonest of its group.
Picture denoised(Picture picture) {
    const Histogram histogram = histogram_of(picture);
    std::vector<std::pair<Color, int>> by_count(histogram.begin(), histogram.end());
    std::ranges::stable_sort(by_count, std::greater(), &std::pair<Color, int>::second);
    std::vector<Color> kept;
    const auto kin_of = [&](Color color) {
        return std::ranges::find_if(kept,
                                    [&](Color other) { return channel_distance(color, other) <= lossy_noise / 2; });
    };
    for (const auto& [color, count] : by_count) {
        if (kin_of(color) == kept.end()) kept.push_back(color);
    }
    for (std::optional<Color>& cell : picture) {
        if (cell) cell = *kin_of(*cell);
    }
    return picture;
}

/// Whether the removal took a part of the design: a tile's one-cell outline, or a flag's outer stripes.
bool took_too_much(const OriginalPixels& before, const Image& after, Color backdrop) {
    constexpr double nearly_solid = 0.85;
    const auto [corner, width, height] = visible_bounds(after);
    if (width == 0) return true;
    const double filled = static_cast<double>(std::ranges::count_if(after, &Pixel::is_visible)) / width / height;
    const bool reaches_far = corner.x <= 1 && corner.y <= 1 && corner.x + width >= after.width() - 1 &&
                             corner.y + height >= after.height() - 1;
    const bool is_outline = reaches_far && filled >= nearly_solid && longer_side(after) <= largest_sprite;
    const bool is_stripe = filled == 1 && (width == after.width() || height == after.height());
    const bool is_grey = channel_distance(backdrop, {backdrop.green, backdrop.blue, backdrop.red}) <= lossy_noise;
    return (is_outline && !before.has_offcuts) || (is_stripe && !is_grey);
}

void crop_to_subject(AutoPicture& chosen, const OriginalPixels& source, int noise, const AutoOptions& options) {
    if (options.backdrop) {
        // A drawing's inks are estimates, which shift a little with what is left of it.
        const auto distance = [&](Pixel pixel) {
            return pixel.is_visible() ? channel_distance(pixel.color, *options.backdrop) : 255;
        };
        const Pixel likest = std::ranges::min(source.image, {}, distance);
        chosen.removed_backdrop = distance(likest) <= lossy_noise ? likest.color : options.backdrop;
        chosen.subject = trimmed(without_backdrop(source, *chosen.removed_backdrop, noise));
        if (chosen.subject.width() == 0) throw Error(tr("the image is wholly transparent: there is nothing to paint"));
        return;
    }
    if (const std::optional<Color> backdrop = flat_backdrop(source.image, noise);
        backdrop && !options.keep_background) {
        const Image cleared = without_backdrop(source, *backdrop, noise);
        if (!took_too_much(source, cleared, *backdrop)) {
            chosen.removed_backdrop = backdrop;
            chosen.subject = trimmed(cleared);
            return;
        }
    }
    chosen.subject = trimmed(source.image);
}

/// Drawing programs fade an outline out through many degrees of opacity. Pixel artists do not.
bool has_soft_outline(const Image& image) {
    constexpr std::size_t most_hand_picked_degrees = 12;
    std::set<int> degrees;
    int outline = 0;
    int soft = 0;
    image.for_each([&](Point at, Pixel pixel) {
        const auto is_outside = [&](Point side) { return image.contains(at + side) && !image[at + side].is_visible(); };
        if (!pixel.is_visible() || std::ranges::none_of(sides, is_outside)) return;
        ++outline;
        soft += pixel.alpha < 255 ? 1 : 0;
        degrees.insert(pixel.alpha);
    });
    return degrees.size() > most_hand_picked_degrees && soft * 3 > outline;
}

/// The size to scale the subject to, or nothing if it should be taken pixel for cell.
std::optional<Point> size_for(const AutoPicture& chosen, std::optional<int> width, bool is_smooth) {
    const Image& subject = chosen.subject;
    if (width == subject.width()) return std::nullopt;
    if (width) {
        return Point{*width,
                     std::max(1, static_cast<int>(std::lround(1.0 * *width * subject.height() / subject.width())))};
    }
    const int side = longer_side(subject);
    if (side <= largest_sprite / 2 || (side <= largest_sprite && !is_smooth)) return std::nullopt;
    const bool is_modest =
        side <= 2 * largest_pixel_art && subject.width() * subject.height() <= largest_pixel_art * largest_pixel_art;
    if (is_modest && !is_smooth &&
        (chosen.enlargement > 1 || histogram_of(picture_of(subject)).size() <= most_pixel_art_colors)) {
        return std::nullopt;
    }
    // Shrinking by a little blurs more than it saves.
    const Point size = size_that_looks_right(subject);
    return size.x * 3 > subject.width() * 2 && side <= largest_pixel_art ? std::nullopt : std::optional(size);
}

void check_well_width(int width) {
    if (width <= max_well_picture_side) return;
    throw Error(
        tr("a picture {0} cells wide is over a well's limit of {1}; make it a mural", width, max_well_picture_side));
}

/// The largest size of the subject's shape that a well can hold.
Point largest_in_well(const Image& subject) {
    const auto cells = [&](int pixels) {
        return std::max(1, static_cast<int>(std::lround(1.0 * pixels * max_well_picture_side / longer_side(subject))));
    };
    return {cells(subject.width()), cells(subject.height())};
}

Picture scaled_subject(const Image& subject, Point size) {
    // Throws before the work if the mural would be too large.
    panel_grid(size.x, size.y);
    if (size.x >= subject.width()) return picture_of(resampled(subject, size.x, size.y));
    return with_fewer_colors(blended(subject, size), plenty_of_colors);
}

/// Each cell takes the ink that wins it, and never a blend. Blending still tells best which cells are filled.
Picture scaled_drawing(const Image& subject, Point size, int inks) {
    if (size.x >= subject.width()) return scaled_subject(subject, size);
    panel_grid(size.x, size.y);
    const Picture elected = scaled(subject, size.x, size.y, inks);
    const std::vector<Color> palette = choose_palette(histogram_of(picture_of(subject)), inks);
    const std::vector<Oklab> places = to_oklab(palette);
    Picture picture = blended(subject, size);
    picture.for_each([&](Point at, const std::optional<Color>& blend) {
        if (blend) picture[at] = elected[at].value_or(palette[nearest(places, to_oklab(*blend))]);
    });
    return picture;
}

/// The image in its few inks, unless that could take colours from pixel art. `subject` is what it shows.
std::optional<FlatDrawing> drawing_in(const Image& image, const Image& subject, bool is_lossy) {
    constexpr int rounding_noise = 2;
    std::optional<FlatDrawing> drawing = is_lossy ? std::nullopt : as_flat_drawing(image, rounding_noise);
    const bool is_small = longer_side(subject) <= largest_sprite;
    if (!drawing && (is_lossy || !is_small)) drawing = as_flat_drawing(image, lossy_noise * 2 / 3);
    if (!drawing || longer_side(subject) > 2 * largest_pixel_art) return drawing;
    if (drawing->image == image) return is_small ? std::nullopt : drawing;
    // Smoothing makes many shades of each ink, and a pixel artist only a few.
    constexpr int least_shades = 8;
    std::set<std::pair<Color, int>> shades;
    for (const Pixel pixel : image) shades.emplace(pixel.alpha > 0 ? pixel.color : Color{}, pixel.alpha);
    const bool is_cut_out = std::ranges::any_of(shades, [](const auto& shade) { return shade.second == 0; }) &&
                            std::ranges::all_of(shades, [](const auto& shade) { return shade.second % 255 == 0; });
    const bool may_be_sprite =
        (is_small && is_cut_out) || (longer_side(subject) <= largest_sprite / 2 && drawing->has_thin_inks);
    return !may_be_sprite && std::ssize(shades) >= least_shades * drawing->inks ? drawing : std::nullopt;
}

/// A watermark is see-through all over, and would come out as nothing.
Image at_full_opacity(Image image) {
    const int most = std::ranges::max(image, {}, &Pixel::alpha).alpha;
    if (most == 0) throw Error(tr("the image is wholly transparent: there is nothing to paint"));
    for (Pixel& pixel : image) pixel.alpha = static_cast<std::uint8_t>(pixel.alpha * 255 / most);
    return image;
}

void choose_cells(AutoPicture& chosen, const Image& image, const AutoOptions& options, bool is_lossy) {
    const std::optional<OriginalPixels> original = original_pixels(image);
    const OriginalPixels source = original ? *original : OriginalPixels{image};
    const bool is_noisy = is_lossy || source.is_noisy;
    chosen.enlargement = source.enlargement;

    constexpr int largest_qr_image = 400;
    if (longer_side(source.image) <= largest_qr_image && !options.width) {
        if (const std::optional<Picture> code = as_qr_code(picture_of(source.image))) {
            // Scaled down, it could not be read.
            if (options.for_well) check_well_width(code->width());
            chosen.kind = AutoPicture::Kind::qr_code;
            chosen.picture = is_noisy ? with_fewer_colors(*code, 2) : *code;
            return;
        }
    }

    const bool may_be_smooth = !original && longer_side(image) > largest_sprite;
    crop_to_subject(chosen, source, is_noisy ? lossy_noise : 0, options);
    if (may_be_smooth && !is_noisy && longer_side(chosen.subject) > largest_sprite) {
        crop_to_subject(chosen, source, lossy_noise / 2, options);
    }
    const std::optional<FlatDrawing> drawing = original ? std::nullopt : drawing_in(image, chosen.subject, is_lossy);
    const bool is_smooth = has_soft_outline(chosen.subject) || (drawing && drawing->image != image);
    if (drawing) {
        chosen.removed_backdrop.reset();
        crop_to_subject(chosen, {drawing->image}, 0, options);
    }
    if (chosen.removed_backdrop) {
        chosen.subject = with_holes_open(std::move(chosen.subject), *chosen.removed_backdrop, !drawing);
    }
    std::optional<Point> size = size_for(chosen, options.width, is_smooth);
    if (options.for_well && (size ? std::max(size->x, size->y) : longer_side(chosen.subject)) > max_well_picture_side) {
        size = largest_in_well(chosen.subject);
    }
    if (size) {
        chosen.picture =
            drawing ? scaled_drawing(chosen.subject, *size, drawing->inks) : scaled_subject(chosen.subject, *size);
        return;
    }
    chosen.kind = AutoPicture::Kind::pixel_art;
    chosen.picture = is_noisy ? denoised(picture_of(chosen.subject)) : picture_of(chosen.subject);
}

Color field_color_for(const AutoPicture& chosen, const Image& image) {
    // A QR code's field is near the colour of its margin, so that readers take it for more quiet zone.
    constexpr int qr_field_mix_percent = 45;
    constexpr double nearly_whole_width = 0.99;
    constexpr double most_saturated_sky = 0.9;
    if (chosen.kind == AutoPicture::Kind::qr_code)
        return mix(*chosen.picture[{}], field_backgrounds[2], qr_field_mix_percent);
    // What reaches from side to side is a scene, and the flat colour behind it was its sky. Pure green is no sky.
    const bool is_scene = chosen.subject.width() * chosen.enlargement > nearly_whole_width * image.width();
    if (const std::optional<Color> sky = chosen.removed_backdrop;
        sky && is_scene && to_hsv(*sky)[1] < most_saturated_sky) {
        return contrasting_background(chosen.picture, *sky);
    }
    return contrasting_background(chosen.picture);
}

}  // namespace

AutoPicture auto_picture(const Image& image, const AutoOptions& options, bool is_lossy) {
    if (options.for_well && options.width) check_well_width(*options.width);
    AutoPicture chosen;
    choose_cells(chosen, visible_bounds(image).width > 0 ? image : at_full_opacity(image), options, is_lossy);
    if (cell_count(chosen.picture) == 0) throw Error(tr("the image's lines are too thin to show at this size"));
    if (options.colors) chosen.picture = with_fewer_colors(std::move(chosen.picture), *options.colors);
    chosen.background = options.background ? *options.background : field_color_for(chosen, image);
    return chosen;
}

bool needs_free_colors(const Picture& picture) {
    return std::ranges::any_of(panel_grid(picture.width(), picture.height()), [&](const Bounds& panel) {
        return std::ssize(histogram_of(picture.part(panel.corner, panel.width, panel.height))) > field_colors;
    });
}

Painting paint_chosen(const Picture& picture, PaintOptions options, bool else_in_well) {
    options.free_colors = options.free_colors || needs_free_colors(picture);
    if (std::optional<Painting> field = paint_on_one_field(picture, options)) return *std::move(field);
    return else_in_well ? paint_well(picture, options) : paint_as_mural({picture}, options);
}

std::vector<std::string> describe(const AutoPicture& chosen) {
    const int width = chosen.picture.width();
    const int height = chosen.picture.height();
    std::vector<std::string> lines;
    if (chosen.kind == AutoPicture::Kind::scaled) {
        lines.push_back(tr("Scaled to {0} by {1} cells", width, height));
    } else if (chosen.kind == AutoPicture::Kind::qr_code) {
        lines.push_back(tr("A QR code: kept whole with its margin, {0} by {1} cells", width, height));
    } else if (chosen.enlargement > 1) {
        lines.push_back(tr("Pixel art enlarged {0:g} times: back on its own grid, {1} by {2} cells",
                           std::round(chosen.enlargement * 10) / 10, width, height));
    } else {
        lines.push_back(tr("A cell for each pixel, {0} by {1} cells", width, height));
    }
    if (chosen.removed_backdrop) {
        lines.push_back(tr("Removed the flat background #{0:06X}", chosen.removed_backdrop->hex()));
    }
    lines.push_back(tr_n("{0} colour, on a field of #{1:06X}", "{0} colours, on a field of #{1:06X}",
                         std::ssize(histogram_of(chosen.picture)), chosen.background.hex()));
    return lines;
}

}  // namespace tetris::paint
