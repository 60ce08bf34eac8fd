#include "io/system/file_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <utility>

#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {

std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path typed_path(std::string_view text) {
    if (std::error_code ignored; std::filesystem::exists(path_from(text), ignored)) return path_from(text);
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    const bool is_quoted = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    std::filesystem::path path = path_from(is_quoted ? text.substr(1, text.size() - 2) : text);

    // The last two are what Japanese and Chinese input methods make of the key.
    const std::string first = path.empty() ? "" : text_of(*path.begin());
    std::filesystem::path expanded = home_folder();
    if ((first != "~" && first != "～" && first != "〜") || expanded.empty()) return path;
    for (auto part = std::next(path.begin()); part != path.end(); ++part) expanded /= *part;
    return expanded;
}

namespace {

/// Of what follows "file://". Empty if it is on another computer.
std::filesystem::path path_of_address(std::string_view address) {
    if (address.starts_with("localhost/")) address.remove_prefix(address.find('/'));
    if (!address.starts_with('/')) return {};
    // Windows has its drive after that slash.
    if (address.size() > 2 && address[2] == ':') address.remove_prefix(1);
    std::string path;
    for (std::size_t i = 0; i < address.size(); ++i) {
        const std::string_view digits = address.substr(i + 1, 2);
        unsigned char byte = 0;
        const bool is_escape =
            address[i] == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() == 2 &&
            byte != 0;
        path += is_escape ? static_cast<char>(byte) : address[i];
        if (is_escape) i += 2;
    }
    return path_from(path);
}

}  // namespace

std::filesystem::path copied_file(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    // File managers put up to two lines of their own before the addresses.
    constexpr int lines_to_try = 3;
    for (int i = 0; i < lines_to_try && !text.empty(); ++i) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.starts_with(scheme)) return path_of_address(line.substr(scheme.size()));
        std::filesystem::path path = typed_path(line);
        if (std::error_code ignored; path.is_absolute() && std::filesystem::is_regular_file(path, ignored)) return path;
    }
    return {};
}

std::filesystem::path home_folder() {
    const std::string home = environment_variable("HOME");
    return path_from(home.empty() ? environment_variable("USERPROFILE") : home);
}

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
    return std::ranges::equal(text_of(file.extension()), extension, {},
                              [](unsigned char c) { return std::tolower(c); });
}

bool is_image_name(const std::filesystem::path& file) {
    constexpr std::array extensions{".png",  ".gif", ".jpg",  ".jpeg", ".bmp",  ".webp", ".tif",
                                    ".tiff", ".svg", ".svgz", ".heic", ".heif", ".avif", ".jxl",
                                    ".jfif", ".xpm", ".ico",  ".cur",  ".tga",  ".pcx",  ".pbm",
                                    ".pgm",  ".ppm", ".pnm",  ".xcf",  ".apng", ".jpe",  ".pam"};
    return std::ranges::any_of(extensions, [&](const char* extension) { return has_extension(file, extension); });
}

std::string title_from(const std::filesystem::path& file) {
    std::string title = text_of(file.stem());
    const std::size_t after_number = title.find_first_not_of("0123456789");
    if (after_number > 0 && after_number < title.size() - 1 && title[after_number] == '-') {
        title.erase(0, after_number + 1);
    }
    std::ranges::replace_if(title, [](char c) { return c == '-' || c == '_'; }, ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return printable(title);
}

std::filesystem::path stem_for(const std::string& title) {
    std::string name = printable(title, 40);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(R"( ./\:*?"<>|)").find(c) != std::string_view::npos; }, '-');
    return path_from(name.empty() ? "drawing" : name);
}

void refuse_editor_file(const std::filesystem::path& file) {
    // Not a phrase: the names of programs.
    constexpr auto editors = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{".aseprite", "Aseprite"},   {".ase", "Aseprite"},  {".psd", "Photoshop"},    {".psb", "Photoshop"},
         {".ai", "Illustrator"},      {".kra", "Krita"},     {".ora", "OpenRaster"},   {".clip", "Clip Studio Paint"},
         {".procreate", "Procreate"}, {".piskel", "Piskel"}, {".pxo", "Pixelorama"},   {".pyxel", "Pyxel Edit"},
         {".pixil", "Pixilart"},      {".pdn", "Paint.NET"}, {".sai", "SAI"},          {".sai2", "SAI"},
         {".mdp", "MediBang Paint"},  {".ipv", "ibisPaint"}, {".afphoto", "Affinity"}, {".afdesign", "Affinity"},
         {".pxd", "Pixelmator"},      {".sketch", "Sketch"}, {".fig", "Figma"},        {".cdr", "CorelDRAW"},
         {".gal", "GraphicsGale"},    {".edg", "EDGE"}});
    for (const auto& [extension, editor] : editors) {
        if (!has_extension(file, extension)) continue;
        throw Error(tr("{0}: {1} files cannot be read; export the picture as PNG", text_of(file), editor));
    }
}

bool is_binary(std::string_view content) {
    using namespace std::string_view_literals;
    // Half of the bytes of UTF-16 are zeros.
    if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF") || content.starts_with("{\0"sv))
        return false;
    const std::size_t start = content.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (start == std::string_view::npos) return false;
    if (content[start] == '{' && content.find_first_of(" \t\r\n\"", start) == start + 1) return false;
    return std::ranges::any_of(content, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

}  // namespace tetris
