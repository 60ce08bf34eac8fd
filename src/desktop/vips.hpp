#pragma once

#include <cstdint>
#include <memory>

// Without this, some versions define macros such as Rect for programs written for libvips 7.
#define VIPS_DISABLE_COMPAT
#include <vips/vips.h>

namespace tetris {

/// The functions of libvips that are used here. It needs a hundred other libraries, so linking to it would more than
/// double the time that the game takes to start.
struct Vips {
    decltype(&vips_call) call;
    decltype(&vips_foreign_is_a_buffer) loader_knows;
    decltype(&vips_type_find) find_type;
    decltype(&vips_blob_new) new_blob;
    decltype(&vips_area_unref) release_area;
    decltype(&vips_image_get_typeof) type_of_field;
    decltype(&vips_image_get_n_pages) pages;
    decltype(&vips_image_get_orientation) orientation;
    decltype(&vips_region_new) new_region;
    decltype(&vips_region_prepare) prepare_region;
    decltype(&vips_error_buffer) messages;
    decltype(&vips_error_clear) clear_messages;
    decltype(&g_object_unref) release;
};

/// Loads the library on the first call. Throws `Error` if it is not installed.
const Vips& vips();

/// What a HEIC and an AVIF hold, by libheif's numbers.
enum class HeifCoding : std::uint8_t { hevc = 1, av1 = 4 };
/// libvips opens either container, but many systems package the decoders apart.
bool has_decoder(HeifCoding coding);
/// Throws `Error`, with what to install.
[[noreturn]] void refuse_without_decoder();

struct ReleaseVipsObject {
    void operator()(void* object) const { vips().release(object); }
};
/// An image whose pixels are worked out only when they are asked for.
using LazyImage = std::unique_ptr<VipsImage, ReleaseVipsObject>;

/// Throws `Error`, with the library's reason.
[[noreturn]] void refuse_damaged_image();

/// Runs an operation that makes an image. `rest` is its other arguments, and then pairs of an option and its value.
/// Null if it fails.
template <class Input, class... Rest>
LazyImage try_operation(const char* name, Input* input, Rest... rest) {
    VipsImage* output = nullptr;
    return LazyImage(vips().call(name, input, &output, rest..., nullptr) == 0 ? output : nullptr);
}

/// Like `try_operation`, but throws `Error` if it fails.
template <class Input, class... Rest>
LazyImage run_operation(const char* name, Input* input, Rest... rest) {
    LazyImage output = try_operation(name, input, rest...);
    if (!output) refuse_damaged_image();
    return output;
}

}  // namespace tetris
