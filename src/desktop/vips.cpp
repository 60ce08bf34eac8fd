#include "desktop/vips.hpp"

#include <string>
#include <string_view>

#include <SDL_error.h>
#include <SDL_loadso.h>

#include "desktop/packages.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

[[noreturn]] void refuse_without_vips(const std::string& reason) {
    throw Error(tr("reading images needs libvips ({0}). {1}", reason, install_advice(Package::libvips)));
}

/// It is never unloaded, because GLib cannot be.
void* open_vips() {
    if (void* const library = SDL_LoadObject(TETRIS_VIPS_NAME)) return library;
    // Homebrew and conda keep it where the system does not look.
    if (void* const library = SDL_LoadObject(TETRIS_VIPS_FOLDER "/" TETRIS_VIPS_NAME)) return library;
    refuse_without_vips(SDL_GetError());
}

/// Turns into a pointer to a function of whatever type is wanted.
struct Symbol {
    void* address;

    template <class Function>
    operator Function*() const {  // NOLINT(google-explicit-constructor): the type is that of what it is assigned to.
        return reinterpret_cast<Function*>(address);
    }
};

Vips load_vips() {
    const auto find = [library = open_vips()](const char* name) {
        void* const address = SDL_LoadFunction(library, name);
        if (address == nullptr) refuse_without_vips(SDL_GetError());
        return Symbol{address};
    };
    const decltype(&g_log_set_handler) set_log_handler = find("g_log_set_handler");
    const decltype(&vips_init) init = find("vips_init");
    const decltype(&vips_cache_set_max) set_cache_size = find("vips_cache_set_max");
    const decltype(&vips_concurrency_set) set_threads = find("vips_concurrency_set");
    // Its warnings are about harmless oddities, or else come with an error.
    // Not a phrase: the name of its log.
    set_log_handler("VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    if (init("tetris") != 0) refuse_without_vips("vips_init");
    // A cached operation would outlive the bytes that it reads.
    set_cache_size(0);
    // Decoders work a row after another anyway, and each thread would reserve memory of its own.
    set_threads(1);
    return {.call = find("vips_call"),
            .loader_knows = find("vips_foreign_is_a_buffer"),
            .find_type = find("vips_type_find"),
            .new_blob = find("vips_blob_new"),
            .release_area = find("vips_area_unref"),
            .type_of_field = find("vips_image_get_typeof"),
            .pages = find("vips_image_get_n_pages"),
            .orientation = find("vips_image_get_orientation"),
            .new_region = find("vips_region_new"),
            .prepare_region = find("vips_region_prepare"),
            .messages = find("vips_error_buffer"),
            .clear_messages = find("vips_error_clear"),
            .release = find("g_object_unref")};
}

}  // namespace

const Vips& vips() {
    static const Vips functions = load_vips();
    return functions;
}

bool has_decoder([[maybe_unused]] HeifCoding coding) {
#ifdef _WIN32
    // The libvips of the zip leaves out HEVC, which is patented.
    return coding == HeifCoding::av1;
#else
    static void* const library = SDL_LoadObject("libheif.so.1");
    // Where libheif cannot be asked, decoding will tell.
    if (library == nullptr) return true;
    int (*const ask)(int) = Symbol{SDL_LoadFunction(library, "heif_have_decoder_for_format")};
    return ask == nullptr || ask(static_cast<int>(coding)) != 0;
#endif
}

void refuse_without_decoder() {
    throw Error(
        tr("this system has no decoder for this kind of HEIC or AVIF; save the photo as JPEG or PNG, or on Linux "
           "install libheif's decoder plugins"));
}

void refuse_damaged_image() {
    const std::string_view messages = vips().messages();
    // Not a phrase: libheif's words.
    for (const char* const sign : {"Unsupported codec", "No decoding plugin", "has not been built in"}) {
        if (messages.find(sign) != std::string_view::npos) refuse_without_decoder();
    }
    if (messages.empty()) throw Error(tr("the image is damaged or cut short"));
    throw Error(tr("the image is damaged or cut short ({0})", printable(messages.substr(0, messages.find('\n')), 160)));
}

}  // namespace tetris
