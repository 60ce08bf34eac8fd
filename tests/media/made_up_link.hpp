#pragma once

#include <string>
#include <string_view>

#include <zlib.h>

namespace tetris::test {

/// A link with any content at all, made from the manual's description and not by the program's own writer.
inline std::string link_with(std::string_view kind, std::string_view content) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    uLongf size = compressBound(content.size());
    std::string packed(size + 1, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(content.data()),
             content.size());
    std::string link = "#v1." + std::string(kind) + ".";
    for (std::size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned pair = 256U * static_cast<Bytef>(packed[bit / 8]) + static_cast<Bytef>(packed[bit / 8 + 1]);
        link += digits[pair >> (10 - bit % 8) & 63U];
    }
    return link + "0";
}

}  // namespace tetris::test
