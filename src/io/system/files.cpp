#include "io/system/files.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "io/system/platform.hpp"
#include "io/system/working_file.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void cannot_read(const fs::path& file, std::error_code error) {
    throw Error(tr("{0}: cannot read it: {1}", text_of(file), reason_for(error)));
}

[[noreturn]] void cannot_write(const fs::path& file, std::error_code error) {
    throw Error(tr("{0}: cannot write it: {1}", text_of(file), reason_for(error)));
}

std::error_code why_not_writable(const fs::path& folder) {
    if (std::error_code error; !fs::is_directory(folder, error))
        return error ? error : std::make_error_code(std::errc::not_a_directory);
    return may_read_and_write(folder) ? std::error_code() : last_error();
}

fs::path tagged(const fs::path& file, std::string_view tag) {
    return unused_name(file.parent_path() / file.stem().concat("-").concat(tag).concat(file.extension().native()));
}

std::error_code write_out(std::FILE* stream, std::string_view content) {
    const bool written = stream != nullptr &&
                         std::fwrite(content.data(), 1, content.size(), stream) == content.size() &&
                         std::fflush(stream) == 0;
    return written ? std::error_code() : last_error();
}

std::error_code replace(const fs::path& file, std::string_view content) {
    std::error_code error;
    // Through a symbolic link, so that the link stays one.
    const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
    if (error) return error;
    const DeferInterrupts leave_nothing_behind;
    WorkingFile draft(target.parent_path(), error);
    if (!error) error = write_out(draft.stream(), content);
    return error ? error : draft.replace(target);
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t limit) {
    const OpenFile stream(open_stream(file, "rb"));
    if (!stream) cannot_read(file, last_error());
    std::string content;
    std::array<char, 65536> chunk{};
    // By chunks, because a pipe has no size to ask for.
    while (std::feof(stream.get()) == 0) {
        content.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stream.get()));
        if (std::ferror(stream.get()) != 0) cannot_read(file, last_error());
        if (content.size() > limit) {
            throw Error(tr("{0}: the file is over the limit of {1} MiB", text_of(file), limit / mebibyte));
        }
    }
    return content;
}

void check_can_save(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) cannot_write(file, std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(file, ignored) && !may_read_and_write(file)) cannot_write(file, last_error());
    if (fs::is_other(file, ignored)) return;
    // The new file is made beside the old one.
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(file, ignored), error);
    if (!error) error = why_not_writable(target.parent_path());
    if (error) cannot_write(file, error);
}

void check_can_fill(const fs::path& folder) {
    std::error_code ignored;
    fs::path nearest = fs::absolute(folder, ignored);
    while (!fs::exists(nearest, ignored) && nearest.has_relative_path()) nearest = nearest.parent_path();
    if (const std::error_code error = why_not_writable(nearest)) cannot_write(folder, error);
}

void save_file(const fs::path& file, std::string_view content) {
    check_can_save(file);
    std::error_code ignored;
    // A pipe or a device is written to, never replaced.
    const std::error_code error = fs::is_other(file, ignored)
                                      ? write_out(OpenFile(open_stream(file, "wb")).get(), content)
                                      : replace(file, content);
    if (error) cannot_write(file, error);
}

fs::path unused_name(const fs::path& file) {
    fs::path name = file;
    std::error_code ignored;
    for (int number = 2; fs::exists(name, ignored); ++number) {
        name.replace_filename(
            path_from(fmt::format("{}-{}{}", text_of(file.stem()), number, text_of(file.extension()))));
    }
    return name;
}

fs::path set_aside(const fs::path& file, std::string_view tag) {
    fs::path aside = tagged(file, tag);
    std::error_code error;
    fs::rename(file, aside, error);
    if (error) throw Error(tr("{0}: cannot rename it: {1}", text_of(file), reason_for(error)));
    return aside;
}

fs::path keep_original(const fs::path& file, std::string_view content) {
    fs::path copy = tagged(file, "original");
    save_file(copy, content);
    return copy;
}

FileLock::FileLock(const fs::path& lock_file) : file_(open_stream(lock_file, "ab")) {
    if (!file_ || !lock_until_closed(file_.get())) {
        const std::error_code error = last_error();
        throw Error(tr("{0}: cannot lock it: {1}", text_of(lock_file), reason_for(error)));
    }
}

}  // namespace tetris
