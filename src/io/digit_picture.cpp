#include "io/digit_picture.hpp"

#include <algorithm>

#include <utf8.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return parts;
}

/// Drops what means nothing here, and turns what a Japanese or Chinese input method types into ASCII.
std::string plain_text(std::string_view text) {
    if (!utf8::is_valid(text.begin(), text.end()) || text.find('\0') != std::string_view::npos) {
        throw Error(tr("the file is not UTF-8 text; save it as UTF-8 or as plain CSV"));
    }
    std::u32string characters = utf8::utf8to32(std::string(text));
    for (char32_t& c : characters) {
        if (c >= U'！' && c <= U'～') c = c - U'！' + U'!';
        if (c == U'、') c = U',';
    }
    std::erase_if(characters, [](char32_t c) {
        return std::u32string_view(U" \u3000\u00A0\uFEFF\"'[]").find(c) != std::u32string_view::npos;
    });
    std::string plain;
    char previous = 0;
    for (const char c : utf8::utf32to8(characters)) {
        if (c != '\n' || previous != '\r') plain += c;
        previous = c;
    }
    return plain;
}

/// One digit for each cell of the row.
std::string digits_of(std::string_view line) {
    std::vector<std::string_view> cells = split(line, ",;\t");
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    for (std::string_view& cell : cells) {
        // A column with blanks in it is saved as decimals by many tools.
        if (cell.find('.') == 1 && cell.find_first_not_of('0', 2) == std::string_view::npos) cell = cell.substr(0, 1);
        if (cell.find_first_not_of("01234567") != std::string_view::npos) {
            throw Error(tr("\"{0}\" holds something other than the digits 0 to 7", printable(line, 30)));
        }
    }
    if (cells.size() == 1 && (cells[0].size() > 1 || cells[0] == line)) {
        if (cells[0].size() == art_field_width) return std::string(cells[0]);
        throw Error(
            cells[0].size() < art_field_width
                ? tr("a row needs ten digits, and this has {0} (a spreadsheet drops leading zeros)", cells[0].size())
                : tr("a row needs ten digits, and this has {0}", cells[0].size()));
    }
    if (cells.size() > art_field_width) throw Error(tr("a row has ten cells, and this has {0}", cells.size()));
    // A spreadsheet leaves out blank columns on the right.
    std::string digits(art_field_width, '0');
    for (std::size_t x = 0; x < cells.size(); ++x) {
        if (cells[x].size() > 1) {
            throw Error(tr("cell {0} must hold one digit, not {1}", x + 1, printable(cells[x], 20)));
        }
        if (!cells[x].empty()) digits[x] = cells[x][0];
    }
    return digits;
}

}  // namespace

Picture parse_digit_picture(std::string_view text) {
    if (text.size() > 65536) throw Error(tr("the file is over the limit of 64 KiB for a picture in digits"));
    const std::string plain = plain_text(text);
    std::vector<std::string> rows;
    int number = 0;
    for (const std::string_view line : split(plain, "\r\n")) {
        ++number;
        try {
            if (!line.empty()) rows.push_back(digits_of(line));
        } catch (const Error& error) {
            throw Error(tr("line {0}: {1}", number, error.what()));
        }
    }
    const auto has_cells = [](const std::string& row) { return row.find_first_not_of('0') != std::string::npos; };
    while (!rows.empty() && !has_cells(rows.back())) rows.pop_back();
    if (rows.empty()) throw Error(tr("the picture is empty: there is nothing to paint"));
    if (const auto height = rows.end() - std::ranges::find_if(rows, has_cells); height > art_field_rows) {
        throw Error(tr("the picture has {0} rows, over the field's limit of {1}", height, art_field_rows));
    }

    Picture picture(art_field_width, static_cast<int>(rows.size()));
    picture.for_each([&](Point at, const std::optional<Color>&) {
        const int digit = rows[rows.size() - 1 - at.y][at.x] - '0';
        if (digit != 0) picture[at] = default_art_palette[static_cast<Tetromino>(digit)];
    });
    return picture;
}

}  // namespace tetris
