#include "io/system/staged_file.hpp"

#include <cerrno>
#include <fstream>
#include <utility>

#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris {

StagedFile::StagedFile(std::filesystem::path file, WorkingFile::Naming naming)
    : file_(std::move(file)), naming_(naming) {
    namespace fs = std::filesystem;
    check_can_save(file_);
    std::error_code error;
    if (!fs::is_other(file_, error)) target_ = fs::weakly_canonical(fs::absolute(file_), error);
    add_working_file();
}

const WorkingFile& StagedFile::add_working_file() {
    std::error_code error;
    working_files_.emplace_back(target_.empty() ? std::filesystem::temp_directory_path() : target_.parent_path(), error,
                                naming_);
    if (error) fail(error);
    return working_files_.back();
}

void StagedFile::flush(std::FILE* stream) const {
    if (std::fflush(stream) != 0 || std::ferror(stream) != 0) fail_with_errno();
}

void StagedFile::commit() {
    flush(draft().stream());
    if (target_.empty()) {
        std::ofstream device(file_, std::ios::binary);
        if (!(device << std::ifstream(draft().path(), std::ios::binary).rdbuf() << std::flush)) fail_with_errno();
    } else if (const std::error_code error = working_files_.front().replace(target_)) {
        fail(error);
    }
}

void StagedFile::fail(std::error_code error) const {
    throw Error(tr("{0}: cannot write it: {1}", text_of(file_), reason_for(error)));
}

void StagedFile::fail_with_errno() const { fail({errno, std::generic_category()}); }

}  // namespace tetris
