#include "io/system/staged_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "io/system/platform.hpp"
#include "words/catalogue.hpp"

namespace tetris {

StagedFile::StagedFile(std::filesystem::path file) : file_(std::move(file)) {
    namespace fs = std::filesystem;
    check_can_save(file_);
    std::error_code error;
    if (!fs::is_other(file_, error)) target_ = fs::weakly_canonical(fs::absolute(file_), error);
    folder_ = target_.empty() ? fs::temp_directory_path() : target_.parent_path();
    folder_ /= fmt::format(".saving-{:08x}", std::random_device()());
    if (!fs::create_directory(folder_, error)) fail(error);
}

StagedFile::~StagedFile() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

OpenFile StagedFile::create(const std::filesystem::path& working_file) const {
    OpenFile stream(open_stream(working_file, "wb"));
    if (!stream) fail_with_errno();
    return stream;
}

void StagedFile::flush(std::FILE* stream) const {
    if (std::fflush(stream) != 0 || std::ferror(stream) != 0) fail_with_errno();
}

void StagedFile::commit() const {
    namespace fs = std::filesystem;
    if (target_.empty()) {
        std::ofstream device(file_, std::ios::binary);
        if (!(device << std::ifstream(draft(), std::ios::binary).rdbuf() << std::flush)) fail_with_errno();
        return;
    }
    if (const OpenFile stream(open_stream(draft(), "r+b")); !stream || !sync_to_disk(stream.get())) fail_with_errno();
    std::error_code error;
    if (fs::exists(target_, error)) fs::permissions(draft(), fs::status(target_, error).permissions(), error);
    fs::rename(draft(), target_, error);
    if (error) fail(error);
}

void StagedFile::fail(std::error_code error) const {
    throw Error(tr("{0}: cannot write it: {1}", text_of(file_), reason_for(error)));
}

void StagedFile::fail_with_errno() const { fail({errno, std::generic_category()}); }

}  // namespace tetris
