#include "desktop/image_reader.hpp"

#include <fstream>
#include <future>
#include <random>

#include <fmt/format.h>
#include <zlib.h>

#include "desktop/svg_text.hpp"
#include "desktop/vips.hpp"
#include "io/fixtures.hpp"
#include "io/system/files.hpp"
#include "media/surface.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::string_literals;

namespace {

constexpr Pixel red_pixel{rgb(0xFF0000), 255};
constexpr Pixel blue_pixel{rgb(0x0000FF), 255};

Image noise_image(int width, int height) {
    std::mt19937 random(width);  // NOLINT(cert-msc51-cpp): the same image in each run.
    Image image(width, height);
    for (Pixel& pixel : image) pixel = {rgb(static_cast<std::uint32_t>(random())), 255};
    return image;
}

std::string png_file(const Image& image) { return encode_png(*surface_of(image)); }

/// The image as libvips saves it, after `change`.
template <class Change, class... Options>
std::string changed_file(const Image& image, const Change& change, const char* saver, Options... options) {
    const std::string png = png_file(image);
    VipsBlob* const input = vips().new_blob(nullptr, png.data(), png.size());
    const LazyImage loaded = run_operation("pngload_buffer", input);
    vips().release_area(&input->area);
    const LazyImage changed = change(loaded.get());
    VipsBlob* output = nullptr;
    REQUIRE(vips().call(saver, changed.get(), &output, options..., nullptr) == 0);
    std::string bytes(static_cast<const char*>(output->area.data), output->area.length);
    vips().release_area(&output->area);
    return bytes;
}

LazyImage without_alpha(VipsImage* image) { return run_operation("extract_band", image, 0, "n", 3); }

template <class... Options>
std::string saved_file(const Image& image, const char* saver, Options... options) {
    return changed_file(image, without_alpha, saver, options...);
}

/// With an EXIF block that holds only the orientation.
std::string with_orientation(std::string jpeg, int tag) {
    std::string exif = "\xFF\xE1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0\0"s;
    exif[exif.find('?')] = static_cast<char>(tag);
    return jpeg.insert(2, exif);
}

bool is_near(Pixel a, Pixel b, int distance) {
    return a.alpha == b.alpha && std::abs(a.color.red - b.color.red) <= distance &&
           std::abs(a.color.green - b.color.green) <= distance && std::abs(a.color.blue - b.color.blue) <= distance;
}

std::string svg_file(int side, const std::string& body) {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                       R"(viewBox="0 0 {0} {0}">{1}</svg>)",
                       side, body);
}

}  // namespace

TEST_CASE("Image: lossless formats come through untouched") {
    Image image = noise_image(37, 41);
    CHECK(decode_image(saved_file(image, "tiffsave_buffer")).image == image);
    CHECK(decode_image(saved_file(image, "webpsave_buffer", "lossless", TRUE)).image == image);
    CHECK(decode_image(saved_file(image, "pngsave_buffer", "profile", "srgb")).image == image);
    const auto deepen = [](VipsImage* in) { return run_operation("colourspace", in, VIPS_INTERPRETATION_RGB16); };
    image[{3, 4}].alpha = 77;
    CHECK(decode_image(changed_file(image, deepen, "pngsave_buffer")).image == image);
    CHECK(std::async(std::launch::async, [&] { return decode_image(png_file(image)); }).get().image == image);
}

TEST_CASE("Image: older formats are read the right way up", "[all-formats]") {
    Image image(1, 2, blue_pixel);
    image[{0, 1}] = red_pixel;
    CHECK(decode_image("P3 1 2 15  15 0 0  0 0 15\n").image == image);
    CHECK(decode_image("/* XPM */\nstatic char*x[]={\n\"1 2 2 1\",\n\"r c red\",\n\"b c blue\",\n\"r\",\n\"b\"};\n")
              .image == image);
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\30"s;
    CHECK(decode_image(tga + "\0\xFF\0\0\0\0\xFF"s, {}, ".tga").image == image);
    CHECK(decode_image(tga + "\40\0\0\xFF\xFF\0\0"s, {}, ".tga").image == image);
}

TEST_CASE("Image: a BMP is read the right way up") {
    Image image(1, 2, blue_pixel);
    image[{0, 1}] = red_pixel;
    const std::string bmp = "BM\76\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\1\0\0\0\2\0\0\0\1\0\30\0"s + std::string(24, '\0');
    CHECK(decode_image(bmp + "\xFF\0\0\0\0\0\xFF\0"s).image == image);
}

TEST_CASE("Image: colour profiles come out in sRGB") {
    const Pixel orange{rgb(0xC86432), 255};
    const Image image(32, 32, orange);
    for (const char* const profile : {"p3", "cmyk"}) {
        const auto convert = [&](VipsImage* in) {
            return run_operation("icc_transform", without_alpha(in).get(), profile, "input_profile", "srgb");
        };
        CAPTURE(profile);
        CHECK(is_near(decode_image(changed_file(image, convert, "jpegsave_buffer", "Q", 98)).image[{9, 9}], orange, 8));
    }
}

TEST_CASE("Image: a phone's HEIC is read", "[all-formats]") {
    const Pixel orange{rgb(0xC86432), 255};
    // From a file, since not every system that reads HEIC can write it.
    const DecodedImage heic = decode_image(test::fixture("orange.heic"));
    CHECK(is_near(heic.image[{9, 9}], orange, 4));
    CHECK(heic.is_lossy);
}

TEST_CASE("Image: a crop is of the upright image, however that is stored") {
    const std::string jpeg = saved_file(noise_image(24, 16), "jpegsave_buffer", "strip", TRUE);
    const Pixel first_stored = decode_image(jpeg).image[{0, 15}];
    const std::array<Point, 8> first_shown{{{0, 15}, {23, 15}, {23, 0}, {0, 0}, {0, 23}, {15, 23}, {15, 0}, {0, 0}}};
    for (int tag = 1; tag <= 8; ++tag) {
        CAPTURE(tag);
        const std::string file = with_orientation(jpeg, tag);
        const Image whole = decode_image(file).image;
        CHECK(whole[first_shown[tag - 1]] == first_stored);
        const DecodedImage part = decode_image(file, {.crop = Bounds{{2, 3}, 5, 7}});
        CHECK(part.file_size == (tag < 5 ? Point{24, 16} : Point{16, 24}));
        CHECK(part.image == whole.part({2, whole.height() - 10}, 5, 7));
    }
    CHECK_REFUSED(decode_image(jpeg, {.crop = Bounds{{20, 0}, 5, 5}}), "24 by 16");
}

TEST_CASE("Image: any frame of an animation can be had", "[all-formats]") {
    Image frames(2, 2, red_pixel);
    frames[{0, 0}] = frames[{1, 0}] = blue_pixel;
    for (const std::string& file : {saved_file(frames, "webpsave_buffer", "page_height", 1, "lossless", TRUE),
                                    saved_file(frames, "gifsave_buffer", "page_height", 1),
                                    "P6 2 1 255\n\xFF\0\0\xFF\0\0P6 2 1 255\n\0\0\xFF\0\0\xFF"s}) {
        CAPTURE(file.substr(0, 2));
        CHECK(decode_image(file).frames == 2);
        CHECK(decode_image(file).image == Image(2, 1, red_pixel));
        CHECK(decode_image(file, {.frame = 1}).image == Image(2, 1, blue_pixel));
        CHECK_REFUSED(decode_image(file, {.frame = 2}), "has 2 frames");
    }
}

TEST_CASE("Image: reducing keeps flat colours and blends fine patterns") {
    const Image art = noise_image(4, 4);
    CHECK(decode_image(png_file(resampled(art, 256, 256)), {.longest_side = 64}).image == resampled(art, 64, 64));
    Image stripes(64, 64);
    stripes.for_each([&](Point at, Pixel) { stripes[at] = at.x % 2 == 0 ? red_pixel : Pixel{rgb(0x00FF00), 0}; });
    CHECK(decode_image(png_file(stripes), {.longest_side = 32}).image == Image(32, 32, {red_pixel.color, 128}));
    const Image small = decode_image(saved_file(noise_image(203, 101), "jpegsave_buffer"), {.longest_side = 30}).image;
    CHECK(Point{small.width(), small.height()} == Point{29, 14});
}

TEST_CASE("Image: a file that is cut short is refused") {
    const Image image = noise_image(64, 64);
    for (const char* const saver : {"pngsave_buffer", "jpegsave_buffer", "gifsave_buffer", "webpsave_buffer"}) {
        CAPTURE(saver);
        const std::string file = saved_file(image, saver);
        CHECK_REFUSED(decode_image(file.substr(0, file.size() * 3 / 4)), "cut short");
    }
    const std::string jpeg = saved_file(image, "jpegsave_buffer");
    CHECK_REFUSED(decode_image(jpeg.substr(0, jpeg.size() * 3 / 4) + "\xFF\xD9"), "cut short");
    // Some cameras leave spare bytes, which do no harm.
    CHECK(decode_image(jpeg.substr(0, jpeg.size() - 2) + std::string(40, 'x') + "\xFF\xD9").image ==
          decode_image(jpeg).image);
}

TEST_CASE("Image: a JPEG that lacks only its end marker is whole") {
    for (const int progressive : {0, 1}) {
        CAPTURE(progressive);
        const std::string jpeg = saved_file(noise_image(64, 64), "jpegsave_buffer", "interlace", progressive);
        const Image whole = decode_image(jpeg).image;
        const std::string bare = jpeg.substr(0, jpeg.size() - 2);
        for (const std::string& file :
             {bare, bare + "\xFF", bare + "\r\n", bare + std::string(99, '\0'), jpeg + "junk"}) {
            CHECK(decode_image(file).image == whole);
        }
        CHECK_REFUSED(decode_image(jpeg.substr(0, jpeg.size() - 30)), "cut short");
        // Spare bytes in the header draw a warning of their own.
        const std::string odd = std::string(jpeg).insert(jpeg.find("\xFF\xDB"), "xx");
        CHECK(decode_image(odd).image == whole);
        CHECK_REFUSED(decode_image(odd.substr(0, odd.size() - 30)), "cut short");
    }
}

TEST_CASE("Image: an animated PNG says that only its first frame is read") {
    const Image image = noise_image(3, 3);
    std::string chunk = "acTL\0\0\0\2\0\0\0\0"s;
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size()));
    for (const unsigned shift : {24U, 16U, 8U, 0U}) chunk += static_cast<char>(sum >> shift);
    constexpr std::size_t after_header = 33;
    const std::string animated = png_file(image).insert(after_header, "\0\0\0\10"s + chunk);
    CHECK(decode_image(animated).image == image);
    CHECK_REFUSED(decode_image(animated, {.frame = 1}), "only the first frame");
    CHECK_REFUSED(decode_image(png_file(image), {.frame = 1}), "has 1 frame");
}

TEST_CASE("Image: one that is too large is refused by its header alone", "[all-formats]") {
    // Each claims 10,000 pixels a side, which is 27 10 in hex, and holds none.
    for (const std::string& header :
         {"BM\0\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\x10\x27\0\0\xF0\xD8\xFF\xFF"s,
          "\0\0\2\0\0\0\0\0\0\0\0\0\x10\x27\x10\x27\30\0"s, "\n\5\1\10\0\0\0\0\x0F\x27\x0F\x27"s,
          "gimp xcf v011\0\0\0\x27\x10\0\0\x27\x10"s, "P4\n# 2 by 2\n10000 10000\n"s,
          "/* XPM */\nstatic char*x1[]={\n\"10000 10000 2 1\","s}) {
        CAPTURE(header.substr(0, 2));
        CHECK_REFUSED(decode_image(header, {}, ".tga"), "70 megapixels");
    }
}

TEST_CASE("Image: a drawing has 96 pixels to the inch, as in a browser") {
    Image expected(96, 96, blue_pixel);
    expected.for_each([&](Point at, Pixel) { expected[at] = at.x < 72 ? blue_pixel : red_pixel; });
    const auto file = [](const std::string& side, const std::string& box, const std::string& left) {
        return fmt::format(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{0}' {1}><rect width='72' "
            "height='96' fill='blue'/><rect x='{2}' width='24' height='96' fill='red'/></svg>",
            side, box, left);
    };
    for (const char* const side : {"25.4mm", "2.54cm", "1in", "72pt", "6pc", "96", "100%"}) {
        for (const char* const box : {"", "viewBox='0 0 96 96'"}) {
            CAPTURE(side, box);
            CHECK(decode_image(file(side, box, "72")).image == expected);
            CHECK(decode_image(file(side, box, ".75in"), {.longest_side = 48}).image == resampled(expected, 48, 48));
        }
    }
    CHECK(svg_in_pixels("<style>a{font-size:12pt}</style><text id='pin' x='1in'>a 5mm pin</text>") ==
          "<style>a{font-size:16px}</style><text id='pin' x='96px'>a 5mm pin</text>");

    const TemporaryFolder folder;
    gzFile packed = gzopen((folder / "a.svgz").string().c_str(), "wb");
    gzputs(packed, file("1in", "", "72").c_str());
    gzclose(packed);
    const std::string svgz = read_file(folder / "a.svgz", mebibyte);
    CHECK(decode_image(svgz, {}, ".svgz").image == expected);
    CHECK_REFUSED(decode_image(svgz.substr(0, svgz.size() - 20), {}, ".svgz"), "cut short");
}

TEST_CASE("Image: a drawing of over 10 MB is read, unless it defines entities") {
    const std::string svg =
        svg_file(2, "<rect width='2' height='2' fill='red' class='" + std::string(11 * mebibyte, 'x') + "'/>");
    CHECK(decode_image(svg).image == Image(2, 2, red_pixel));
    CHECK_REFUSED(decode_image("<!DOCTYPE svg [<!ENTITY a 'b'>]>" + svg), "10 MB");
}

TEST_CASE("Image: documents and scripts reach no loader") {
    for (const char* const text :
         {"%PDF-1.4\n1 0 obj<<>>endobj", "%!PS-Adobe-3.0\nshowpage\n", "push graphic-context\nviewbox 0 0 1 1\n",
          "<?xml version=\"1.0\"?><image></image>"}) {
        CHECK_REFUSED(decode_image(text, {}, ".tga"), "no image that can be read");
    }
}

TEST_CASE("Image: a drawing is made at the size needed") {
    const std::string disc = svg_file(24, R"(<circle cx="12" cy="12" r="9" fill="red"/>)");
    CHECK(decode_image(disc).image.width() == 24);
    const DecodedImage sharp = decode_image(disc, sharp_image);
    CHECK(sharp.image.width() == 1008);
    CHECK(sharp.file_size == Point{24, 24});
    CHECK(sharp.is_drawing);
    CHECK(decode_image(svg_file(50'000, ""), {.longest_side = 100}).image.width() == 100);

    const std::string square = svg_file(4, R"(<rect x="1" width="2" height="2" fill="red"/>)");
    CHECK(decode_image(square, sharp_image).image == decode_image(square).image);
    CHECK(decode_image(square, {.crop = Bounds{{1, 0}, 2, 2}, .longest_side = 8, .enlarge_drawing = true}).image ==
          Image(8, 8, red_pixel));
}

TEST_CASE("Image: a drawing shows what it holds, and no other file") {
    const TemporaryFolder folder;
    const std::string inner = svg_file(2, "<rect width='2' height='2' fill='red'/>");
    std::ofstream(folder / "inner.svg") << inner;
    const auto shows = [](const std::string& address) {
        const std::string file = svg_file(2, "<image width='2' height='2' xlink:href='" + address + "'/>");
        return decode_image(file).image[{0, 0}].is_visible();
    };
    std::string held = "data:image/svg+xml,";
    for (const char sign : inner) held += fmt::format("%{:02X}", static_cast<int>(sign));
    CHECK(shows(held));
    CHECK_FALSE(shows((folder / "inner.svg").generic_string()));
    CHECK_FALSE(shows("file://" + (folder / "inner.svg").generic_string()));
    CHECK_FALSE(shows(std::filesystem::relative(folder / "inner.svg").generic_string()));
}
