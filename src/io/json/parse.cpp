#include <algorithm>
#include <set>

#include "io/json/json.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

/// A first pass that builds nothing. It stops at our limits before they cost memory, and words syntax errors.
class Inspector : public Json::json_sax_t {
public:
    Inspector(std::string_view text, Warnings& warnings) : text_(text), warnings_(warnings) {}

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return value(); }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!open_.back().keys.insert(name).second) {
            warn(warnings_, tr("{0} is given twice; the last one counts", quote(name)));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t at = std::min(position, text_.size()) - 1;
        std::string_view reason = error.what();
        const bool in_list = !open_.empty() && open_.back().is_list;
        const auto says = [&](std::string_view words) { return reason.find(words) != std::string_view::npos; };
        if ((in_list && says("value - unexpected ']'")) || says("object key - unexpected '}'")) {
            fail(text_.rfind(',', at), tr("remove the comma before the closing {0}", text_[at]));
        }
        if (position > text_.size()) fail(at, tr("the file ends too soon; a closing ] or } or \" is missing"));
        if (text_[at] == '\0' || static_cast<unsigned char>(text_[at]) > 0x7F || says("UTF-8")) {
            fail(
                at,
                tr("a character that JSON does not allow; save as UTF-8, and use no full-width signs or curly quotes"));
        }
        if (says("(LF)") || says("(CR)")) fail(at, tr("a closing \" is missing"));
        if (says("invalid literal")) {
            const std::string_view word = text_.substr(text_.substr(0, at).find_last_of(" \t\n:,[") + 1);
            fail(at, tr("{0} is not JSON; text and colours need double quotes",
                        printable(word.substr(0, word.find_first_of(",]\r\n")), 20)));
        }
        if (says("expected ']'")) fail(at, tr("a comma or a closing ] is missing"));
        if (says("expected '}'")) fail(at, tr("a comma or a closing } is missing"));
        if (says("expected ':'")) fail(at, tr("a colon is missing after the key"));
        reason.remove_prefix(says(" - ") ? reason.find(" - ") + 3 : reason.find("] ") + 2);
        // Not a phrase: the library's own.
        fail(at, tr("this is not JSON ({0})", printable(reason.substr(0, reason.find("; last read")), 80)));
    }

private:
    struct Container {
        bool is_list = false;
        int size = 0;
        std::set<std::string> keys;
    };

    [[noreturn]] void fail(std::size_t at, std::string_view reason) const {
        throw Error(tr("line {0}: {1}", 1 + std::ranges::count(text_.substr(0, at), '\n'), reason));
    }

    bool value() {
        if (!open_.empty() && ++open_.back().size > max_list_length) {
            throw Error(tr("a list is over the limit of {0} entries", with_commas(max_list_length)));
        }
        return true;
    }

    bool open(bool is_list) {
        value();
        if (open_.size() == max_nesting) {
            throw Error(tr("brackets nest deeper than the limit of {0}", max_nesting));
        }
        open_.push_back({.is_list = is_list});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    Warnings& warnings_;
    std::vector<Container> open_;
};

}  // namespace

Json parse_json_object(std::string_view text, Warnings& warnings) {
    if (text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos) throw Error(tr("the file is empty"));
    if (is_binary(text)) throw Error(tr("the file is not text: it is damaged, or belongs to another program"));
    constexpr bool allow_comments = true;
    Inspector inspector(text, warnings);
    Json::sax_parse(text, &inspector, Json::input_format_t::json, true, allow_comments);
    Json document = Json::parse(text, nullptr, true, allow_comments);
    if (!document.is_object())
        throw Error(tr("the file must hold one JSON object, from {{ to }}, not {0}", quote(document)));
    return document;
}

}  // namespace tetris
