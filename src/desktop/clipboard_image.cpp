#include "desktop/clipboard_image.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstring>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#endif

#include "desktop/child_process.hpp"
#include "desktop/packages.hpp"
#include "io/system/files.hpp"
#include "io/system/platform.hpp"
#include "media/host.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

constexpr std::size_t most_pasted_bytes = max_image_mebibytes * mebibyte;

[[noreturn]] void refuse_large_paste() {
    throw Error(tr("the image on the clipboard is over the limit of {0} MiB", max_image_mebibytes));
}

#ifdef _WIN32

/// Empty if the clipboard, which must be open, has nothing in that format.
std::string clipboard_data(UINT format) {
    const HANDLE data = GetClipboardData(format);
    if (data == nullptr) return {};
    if (GlobalSize(data) > most_pasted_bytes) refuse_large_paste();
    const auto* const start = static_cast<const char*>(GlobalLock(data));
    if (start == nullptr) return {};
    std::string bytes(start, GlobalSize(data));
    GlobalUnlock(data);
    return bytes;
}

/// A DIB is a BMP file without the first header, which says where the pixels start.
std::string bmp_file_of(const std::string& dib) {
    BITMAPINFOHEADER info{};
    if (dib.size() < sizeof info) return {};
    std::memcpy(&info, dib.data(), sizeof info);
    const DWORD masks = info.biSize == sizeof info && info.biCompression == BI_BITFIELDS ? 3 : 0;
    const DWORD colors = info.biClrUsed == 0 && info.biBitCount <= 8 ? 1U << info.biBitCount : info.biClrUsed;
    BITMAPFILEHEADER file{};
    file.bfType = 'B' | 'M' << 8;
    file.bfSize = static_cast<DWORD>(sizeof file + dib.size());
    file.bfOffBits = static_cast<DWORD>(sizeof file + info.biSize + (masks + colors) * sizeof(DWORD));
    return std::string(reinterpret_cast<const char*>(&file), sizeof file) + dib;
}

/// Empty if there is none.
std::string pasted_image() {
    // Only one program at a time can have it open, and each needs it for just a moment.
    constexpr int most_tries = 25;
    constexpr DWORD pause_ms = 20;
    for (int tries = 1; !OpenClipboard(nullptr); ++tries) {
        if (tries == most_tries) throw Error(tr("another program is holding the clipboard; try again"));
        Sleep(pause_ms);
    }
    const struct Closer {
        ~Closer() { CloseClipboard(); }
    } closer;
    // Not a phrase: a format's name.
    const std::string png = clipboard_data(RegisterClipboardFormatW(L"PNG"));
    return png.empty() ? bmp_file_of(clipboard_data(CF_DIB)) : png;
}

#else

/// What the program prints, or nothing if it finds that the clipboard has no such thing.
std::string ask_clipboard(const std::filesystem::path& program, std::vector<std::string> arguments,
                          std::size_t most_bytes = most_pasted_bytes) {
    // Whoever copied the image encodes it only now, which takes seconds for a large photo.
    constexpr std::chrono::seconds patience(10);
    ProgramOutput output = output_of(program, std::move(arguments), patience, most_bytes);
    if (output.is_too_long) refuse_large_paste();
    if (output.succeeded) return std::move(output.printed);

    // Not a phrase: how versions of xclip, wl-paste and osascript say so. They have no exit status for it.
    constexpr std::array signs_of_nothing{"not available", "no owner",          "cannot convert",
                                          "No selection",  "Nothing is copied", "(-1700)"};
    const auto is_said = [&](const char* sign) { return output.complaint.find(sign) != std::string::npos; };
    if (std::ranges::any_of(signs_of_nothing, is_said)) return {};
    throw Error(tr("{0} could not read the clipboard: {1}", text_of(program.filename()),
                   printable(output.complaint.substr(0, output.complaint.find('\n')))));
}

/// Of the types in a listing, one a line. Empty if none is an image's.
std::string best_image_type(const std::string& listing) {
    // Not a phrase: types. Those that lose nothing come first, and any other image comes after these.
    constexpr std::array<std::string_view, 6> liked{"image/png",  "image/svg+xml", "image/tiff",
                                                    "image/webp", "image/bmp",     "image/jpeg"};
    std::vector<std::string> offered;
    std::istringstream lines(listing);
    for (std::string type; std::getline(lines, type);) {
        if (type.starts_with("image/")) offered.push_back(type);
    }
    const auto best =
        std::ranges::min_element(offered, {}, [&](const std::string& type) { return std::ranges::find(liked, type); });
    return best == offered.end() ? "" : *best;
}

std::string pasted_by_wl_paste(const std::filesystem::path& program) {
    // Not a phrase: its options.
    const std::string type = best_image_type(ask_clipboard(program, {"--list-types"}));
    return type.empty() ? "" : ask_clipboard(program, {"--no-newline", "--type", type});
}

std::string pasted_by_xclip(const std::filesystem::path& program) {
    // Not a phrase: its options.
    const auto ask = [&](const std::string& type) {
        return ask_clipboard(program, {"-selection", "clipboard", "-out", "-target", type});
    };
    const std::string type = best_image_type(ask("TARGETS"));
    return type.empty() ? "" : ask(type);
}

/// macOS turns any image into a PNG, and osascript prints that with two hex digits a byte: «data PNGf89504E47…».
std::string pasted_by_osascript(const std::filesystem::path& program) {
    // Not a phrase: AppleScript.
    constexpr std::string_view opening = "data PNGf";
    const std::string text = ask_clipboard(program, {"-e", "the clipboard as «class PNGf»"}, 2 * most_pasted_bytes);
    const std::size_t start = text.find(opening);
    if (start == std::string::npos) return {};
    std::string bytes;
    for (std::size_t at = start + opening.size(); at + 2 <= text.size(); at += 2) {
        const char* const digits = text.data() + at;
        unsigned char byte = 0;
        if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) break;
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// Empty if there is none.
std::string pasted_image() {
    // Not a phrase: programs and variables.
    if (const auto program = find_program("osascript")) return pasted_by_osascript(*program);
    const bool is_wayland = !environment_variable("WAYLAND_DISPLAY").empty();
    if (const auto program = find_program("wl-paste"); program && is_wayland) return pasted_by_wl_paste(*program);
    // Most Wayland desktops run X11 too, and share the clipboard with it.
    const bool has_x11 = !is_wayland || !environment_variable("DISPLAY").empty();
    if (const auto program = find_program("xclip"); program && has_x11) return pasted_by_xclip(*program);
    throw Error(tr("Pasting an image needs {0}. {1}", is_wayland ? "wl-paste" : "xclip",
                   install_advice(is_wayland ? Package::wl_clipboard : Package::xclip)));
}

#endif

}  // namespace

std::string clipboard_image() {
    std::string bytes = pasted_image();
    if (bytes.empty()) throw Error(tr("there is no image on the clipboard"));
    return bytes;
}

}  // namespace tetris
