#include "io/system/foreign_files.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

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
