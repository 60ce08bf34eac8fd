#pragma once

#include <filesystem>
#include <string>

#include "io/json/json.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"

// The files of scores and of bests, which are read afresh before each result is added.

namespace tetris {

inline constexpr std::size_t max_records_size = 16 * mebibyte;

/// What `parse` makes of the file, or no records if there is none. A damaged one is set aside, and `on_damage` is given
/// its fault and its new name. One from a later release throws `Error`, so that it is not written over.
template <class Parse, class OnDamage>
auto read_records(const std::filesystem::path& file, const Parse& parse, const OnDamage& on_damage)
    -> decltype(parse(std::string())) {
    if (!std::filesystem::exists(file)) return {};
    const std::string text = read_file(file, max_records_size);
    try {
        return parse(text);
    } catch (const NewerFormat& error) {
        throw Error(text_of(file) + ": " + error.what());
    } catch (const Error& error) {
        on_damage(error.what(), text_of(set_aside(file, "damaged")));
        return {};
    }
}

/// Lets `change` work on the records, and saves them if it returns true. They are read afresh under a lock, so that
/// what another window has added is not written over. Throws `Error`.
template <class Parse, class Format, class OnDamage, class Change>
bool change_records(const std::filesystem::path& file, const Parse& parse, const Format& format,
                    const OnDamage& on_damage, const Change& change) {
    const FileLock lock((make_folder(file.parent_path()) / file.filename()).replace_extension(".lock"));
    auto records = read_records(file, parse, on_damage);
    const bool has_changed = change(records);
    if (has_changed) save_file(file, format(records));
    return has_changed;
}

}  // namespace tetris
