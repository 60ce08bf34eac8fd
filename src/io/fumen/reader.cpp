#include <algorithm>
#include <charconv>

#include <utf8.h>

#include "game/garbage.hpp"
#include "io/fumen/comment.hpp"
#include "io/fumen/sheet.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// Undoes the %40 of a link and the %u3042 of a comment.
std::string unescaped(std::string_view text) {
    std::u16string units;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_wide = text.substr(i).starts_with("%u");
        const std::string_view hex = text.substr(i + (is_wide ? 2 : 1), is_wide ? 4 : 2);
        std::uint16_t unit = 0;
        const char* const end = hex.data() + hex.size();
        if (text[i] == '%' && !hex.empty() && std::from_chars(hex.data(), end, unit, 16).ptr == end) {
            i = static_cast<std::size_t>(end - text.data()) - 1;
        } else {
            unit = static_cast<unsigned char>(text[i]);
        }
        units += static_cast<char16_t>(unit);
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        // Half a character, as where a long comment was cut.
        return std::string(text);
    }
}

constexpr std::size_t nowhere = std::string_view::npos;
/// What may stand among the digits, where a code has been broken into lines.
constexpr std::string_view gap_signs = "? \t\r\n";

/// How many digits begin the text.
std::size_t digits_starting(std::string_view text) {
    return std::min(text.size(), text.find_first_not_of(fumen::digit_signs));
}

class FumenReader {
public:
    /// The text begins with the digits, and may go on after them.
    FumenReader(std::string_view text, int rows) : rest_(text), rows_(rows), sheet_(fumen::sheet_size(rows)) {}

    std::vector<FumenPage> read_pages() {
        do {
            if (!read_page_unless(may_be_at_words())) break;
            if (pages_.size() > most_fumen_pages) {
                throw Error(tr("the fumen is over the limit of {0} pages", with_commas(most_fumen_pages)));
            }
        } while (digits_starting(after_gap()) > 0);
        return std::move(pages_);
    }

private:
    [[nodiscard]] std::string_view after_gap() const {
        return rest_.substr(std::min(rest_.size(), rest_.find_first_not_of(gap_signs)));
    }

    /// Letters are digits too, so after a whole page a gap may lead to the code's next line or to someone's words.
    [[nodiscard]] bool may_be_at_words() const {
        constexpr std::size_t longest_word = 30;
        return !pages_.empty() && repeats_ == 0 && digits_starting(rest_) == 0 &&
               digits_starting(after_gap()) <= longest_word;
    }

    /// Returns false, in place of throwing, if there is no page and the code `may_end` here.
    bool read_page_unless(bool may_end) {
        try {
            read_page();
            return true;
        } catch (const Error&) {
            if (!may_end) throw;
            return false;
        }
    }

    void refuse_if(bool is_wrong) const {
        if (is_wrong) throw Error(tr("page {0} of the fumen is damaged", pages_.size() + 1));
    }

    int read(int digits) {
        int number = 0;
        for (int i = 0; i < digits; ++i, rest_.remove_prefix(1)) {
            rest_ = after_gap();
            const std::size_t digit = rest_.empty() ? nowhere : fumen::digit_signs.find(rest_[0]);
            if (digit == nowhere) {
                refuse_if(!rest_.empty() && digits_starting(rest_.substr(1)) > 0);
                throw Error(tr("the fumen is cut short in page {0}", pages_.size() + 1));
            }
            number += static_cast<int>(digit) << 6 * i;
        }
        return number;
    }

    void read_changes() {
        if (repeats_ > 0) {
            --repeats_;
            return;
        }
        const int size = fumen::sheet_size(rows_);
        for (int index = 0; index < size;) {
            const int run = read(2);
            const int change = run / size - fumen::no_change;
            const int length = run % size + 1;
            refuse_if(index + length > size);
            for (int& cell : std::span(sheet_).subspan(index, length)) {
                cell += change;
                refuse_if(cell < 0 || cell > fumen::grey);
            }
            index += length;
            if (change == 0 && length == size) repeats_ = read(1);
        }
    }

    std::string read_text() {
        const auto length = static_cast<std::size_t>(read(2));
        std::string text;
        while (text.size() < length) {
            for (int signs = read(5), i = 0; i < 4; ++i, signs /= fumen::comment_base) {
                text += static_cast<char>(' ' + signs % fumen::comment_base);
            }
        }
        return unescaped(std::string_view(text).substr(0, length));
    }

    [[nodiscard]] Playfield field() const {
        Playfield field(fumen_width, fumen_rows);
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < fumen_width; ++x) {
                const int cell = sheet_[fumen::index_of({x, y}, rows_)];
                if (cell > 0)
                    field.fill({x, y}, cell == fumen::grey ? garbage_block : Block{fumen::piece_order[cell - 1]});
            }
        }
        return field;
    }

    void read_page() {
        read_changes();
        FumenPage page{field()};
        const int action = read(3);
        const int place = action / 32 % fumen::sheet_size(rows_);
        const int flags = action / 32 / fumen::sheet_size(rows_);
        if (action % 8 > 0) {
            const Tetromino type = fumen::piece_order[action % 8 - 1];
            const Cells cells =
                fumen::cells_of(type, action / 8 % 4, {place % fumen_width, rows_ - 1 - place / fumen_width});
            refuse_if(!std::ranges::all_of(cells, [this](Point at) { return fumen::is_on_field(at, rows_); }));
            page.piece = {type, cells};
        }
        if ((flags & fumen::has_comment) != 0) comment_ = fumen::Comment(read_text());
        comment_.show_on(page);
        pages_.push_back(page);
        if ((flags & fumen::stays_unlocked) != 0) return;
        fumen::lock(sheet_, page.piece, flags);
        if (page.piece) comment_.spend(page.piece->type);
    }

    std::string_view rest_;
    int rows_;
    std::vector<int> sheet_;
    int repeats_ = 0;
    fumen::Comment comment_;
    std::vector<FumenPage> pages_;
};

/// The @ of the first "v115@" or "v110@" that digits follow, or else of the first of all. Viewers put other letters
/// in place of the v.
std::size_t end_of_header(std::string_view text) {
    constexpr std::size_t shortest_code = 6;
    std::size_t first = nowhere;
    for (std::size_t at = text.find('@'); at != nowhere; at = text.find('@', at + 1)) {
        if (!text.substr(0, at).ends_with("115") && !text.substr(0, at).ends_with("110")) continue;
        // Not a phrase: those letters.
        const bool has_letter = at > 3 && std::string_view("vmdVMD").find(text[at - 4]) != nowhere;
        if (has_letter && digits_starting(text.substr(at + 1)) >= shortest_code) return at;
        first = std::min(first, at);
    }
    return first;
}

}  // namespace

std::vector<FumenPage> parse_fumen(std::string_view text) {
    // Without its zero bytes, a code that was saved as UTF-16 is like any other.
    std::string plain(text);
    std::erase(plain, '\0');
    plain = unescaped(plain);
    const std::size_t at = end_of_header(plain);
    if (at == nowhere) throw Error(tr("there is no fumen here; one begins with v115@"));
    return FumenReader(std::string_view(plain).substr(at + 1), plain[at - 1] == '5' ? fumen_rows : 21).read_pages();
}

}  // namespace tetris
