#include "words/catalogue.hpp"

#include <clocale>
#include <cstdlib>

#include <libintl.h>

namespace tetris {
namespace {

constexpr const char* domain = "tetris";

std::string filled_in(const char* translation, const char* english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's slip must not hide the message.
        return fmt::vformat(english, arguments);
    }
}

}  // namespace

void use_catalogue(const std::filesystem::path& folder) {
    static_cast<void>(std::setlocale(LC_MESSAGES, ""));
    bindtextdomain(domain, folder.string().c_str());
    // The system's own words, such as "No such file or directory", become part of our messages.
    for (const char* const whose : {domain, "libc"}) bind_textdomain_codeset(whose, "UTF-8");
}

std::string with_commas(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number)));
}

std::string tr(const char* english) { return dgettext(domain, english); }

std::string translated(const char* english, fmt::format_args arguments) {
    return filled_in(dgettext(domain, english), english, arguments);
}

std::string translated(const char* one, const char* many, std::int64_t count, fmt::format_args arguments) {
    return filled_in(dngettext(domain, one, many, static_cast<unsigned long>(count)), count == 1 ? one : many,
                     arguments);
}

}  // namespace tetris
