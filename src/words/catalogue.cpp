#include "words/catalogue.hpp"

#include <cstdlib>
#include <fstream>
#include <mutex>
#include <sstream>

#include "words/mo_file.hpp"

namespace tetris {
namespace {

struct Catalogue {
    std::mutex mutex;
    std::filesystem::path folder;
    Language language = Language::english;
    Translations translations;
};

Catalogue& catalogue() {
    static Catalogue the_one;
    return the_one;
}

/// A language with two forms or more uses its first for one, and its last for the rest.
std::string look_up(std::string_view key, std::string_view english, bool is_one = true) {
    const std::scoped_lock lock(catalogue().mutex);
    const auto found = catalogue().translations.find(key);
    if (found == catalogue().translations.end()) return std::string(english);
    return is_one ? found->second.front() : found->second.back();
}

std::string filled_in(const std::string& translation, const char* english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's slip must not hide the message.
        return fmt::vformat(english, arguments);
    }
}

}  // namespace

void use_catalogue(const std::filesystem::path& folder) {
    const std::scoped_lock lock(catalogue().mutex);
    catalogue().folder = folder;
}

void use_language(Language language) {
    const std::scoped_lock lock(catalogue().mutex);
    if (language == catalogue().language) return;
    std::ostringstream bytes;
    // Not a phrase: gettext's layout.
    bytes << std::ifstream(catalogue().folder / info_of(language).name / "LC_MESSAGES/tetris.mo", std::ios::binary)
                 .rdbuf();
    catalogue().translations = parse_mo(bytes.str());
    catalogue().language = language;
}

Language language_in_use() {
    const std::scoped_lock lock(catalogue().mutex);
    return catalogue().language;
}

std::string shipped_title(const std::string& english) { return tr_as("title", english.c_str()); }

std::string reason_for(std::error_code error) {
    using enum std::errc;
    if (error == no_such_file_or_directory) return tr("No such file or directory");
    if (error == permission_denied) return tr("Permission denied");
    if (error == is_a_directory) return tr("Is a directory");
    if (error == not_a_directory) return tr("Not a directory");
    if (error == no_space_on_device) return tr("No space left on device");
    if (error == read_only_file_system) return tr("Read-only file system");
    if (error == filename_too_long) return tr("File name too long");
    if (error == file_exists) return tr("File exists");
    return error.message();
}

std::string with_commas(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number)));
}

std::string tr(const char* english) { return look_up(english, english); }

std::string tr_as(const char* context, const char* english) {
    return look_up(std::string(context) + '\4' + english, english);
}

std::string translated(const char* english, fmt::format_args arguments) {
    return filled_in(tr(english), english, arguments);
}

std::string translated(const char* one, const char* many, std::int64_t count, fmt::format_args arguments) {
    const char* const english = count == 1 ? one : many;
    return filled_in(look_up(one, english, count == 1), english, arguments);
}

}  // namespace tetris
