#include "browser/workers.hpp"

#include <algorithm>
#include <set>

#include <emscripten/bind.h>

#include "browser/glue.hpp"
#include "browser/places.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"

namespace tetris::browser {
namespace {

namespace fs = std::filesystem;

/// A busy Worker cannot hear us, and can only be killed. Most jobs end sooner than a new one could be started.
constexpr std::chrono::milliseconds time_to_end_by_itself{120};

/// The files that go with a job or its result. One with no content is a file that the other end has already.
using Enclosures = std::map<fs::path, std::optional<std::string>>;

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string content_of(const fs::path& file) { return read_file(file, max_image_mebibytes * mebibyte); }

std::string packed_files(const Enclosures& files) {
    SharedValues none;
    Parcel parcel(none);
    parcel.put(files);
    return parcel.bytes();
}

/// Returns all that were listed.
std::set<fs::path> unpack_files(std::string bytes) {
    SharedValues none;
    std::set<fs::path> listed;
    for (const auto& [file, content] : Parcel(none, std::move(bytes)).take<Enclosures>()) {
        listed.insert(file);
        if (!content) continue;
        make_folder(file.parent_path());
        save_file(file, *content);
    }
    return listed;
}

/// The Worker's end.
struct Bench {
    SharedValues shared;
    std::set<fs::path> files;
    Errand::Run run;
} bench;

void accept_job(std::string files, std::string job) {
    const std::set<fs::path> earlier = std::exchange(bench.files, unpack_files(std::move(files)));
    for (const fs::path& file : earlier) {
        if (!bench.files.contains(file)) fs::remove(file);
    }
    bench.shared.begin_job();
    Parcel parcel(bench.shared, std::move(job));
    use_language(parcel.take<Language>());
    bench.run = parcel.take<Errand::Unpack>()(parcel);
    bench.shared.drop_unused();
}

/// Returns false if it must be tried again, once the browser has answered.
bool try_job() {
    Parcel reply(bench.shared);
    std::optional<std::string> failure;
    try {
        bench.run(reply, [](double done) { glue().call<void>("reportProgress", done); });
    } catch (const NotYet&) {
        return false;
    } catch (const std::bad_alloc&) {
        failure = tr("out of memory");
    } catch (const std::exception& error) {
        failure = error.what();
    }
    bench.run = nullptr;
    if (failure) {
        glue().call<void>("fail", *failure);
        return true;
    }
    Enclosures made;
    for (const fs::path& file : reply.paths()) {
        if (bench.files.contains(file) || !is_file(file)) continue;
        made[file] = content_of(file);
        fs::remove(file);
    }
    const std::string files = packed_files(made);
    glue().call<void>("reply", view_of(files), view_of(reply.bytes()));
    return true;
}

EMSCRIPTEN_BINDINGS(workers) {
    emscripten::function("acceptJob", accept_job);
    emscripten::function("tryJob", try_job);
    emscripten::function("onProgress", +[](int number, double done) { workers().on_progress(number, done); });
    emscripten::function(
        "onReply", +[](int number, const val& files, const val& result) {
            workers().on_reply(number, bytes_in(files), bytes_in(result));
        });
    emscripten::function(
        "onFailure", +[](int number, const std::string& message) { workers().on_failure(number, message); });
    emscripten::function("onCrash", +[](int number, const std::string& cause) { workers().on_crash(number, cause); });
}

}  // namespace

void Workers::send(Errand errand) { waiting_.push_back(std::move(errand)); }

bool Workers::update(Time now) {
    bool has_ended_any = false;  // Or is about to. Its caller then has a next job to start.
    for (std::size_t number = 0; number < workers_.size(); ++number) {
        Worker& worker = workers_[number];
        if (!worker.errand || !worker.errand->state->is_cancelled) continue;
        if (!worker.cancelled_at) worker.cancelled_at = now;
        if (now - *worker.cancelled_at >= time_to_end_by_itself) stop(number);
        has_ended_any = true;
    }
    while (!waiting_.empty()) {
        // The one that worked last is the likeliest to hold the image or the clip that this job needs.
        const auto best = std::ranges::max_element(
            workers_, {}, [](const Worker& worker) { return worker.errand ? -1 : worker.last_turn; });
        if (best->errand) break;
        begin(best - workers_.begin(), std::move(waiting_.front()));
        waiting_.pop_front();
        has_ended_any = has_ended_any || !best->errand;
    }
    return has_ended_any;
}

void Workers::begin(std::size_t number, Errand errand) {
    Worker& worker = workers_[number];
    worker.errand = std::move(errand);
    if (worker.errand->state->is_cancelled) return finish(number);
    worker.last_turn = ++turns_;
    try {
        worker.shared.begin_job();
        Parcel job(worker.shared);
        job.put(language_in_use());
        worker.errand->pack(job);
        worker.shared.drop_unused();

        std::vector<fs::path> named = job.paths();
        named.insert(named.end(), lettering_fonts.begin(), lettering_fonts.end());
        const auto had = std::exchange(worker.files, {});
        Enclosures files;
        for (const fs::path& file : named) {
            if (!is_file(file) || !worker.files.emplace(file, fs::last_write_time(file)).second) continue;
            const bool has_it = had.contains(file) && had.at(file) == worker.files[file];
            files[file] = has_it ? std::nullopt : std::optional(content_of(file));
        }
        const std::string enclosed = packed_files(files);
        glue().call<void>("sendJob", number, view_of(enclosed), view_of(job.bytes()));
    } catch (const std::exception&) {
        stop(number, std::current_exception());
    }
}

void Workers::on_progress(std::size_t number, double done) { workers_[number].errand->state->progress = done; }

void Workers::on_reply(std::size_t number, std::string files, std::string result) {
    Worker& worker = workers_[number];
    try {
        unpack_files(std::move(files));
        // Even if it was cancelled, so that both ends go on numbering their shared values alike.
        Parcel reply(worker.shared, std::move(result));
        worker.errand->take_result(reply);
        finish(number);
    } catch (const std::exception&) {
        stop(number, std::current_exception());
    }
}

void Workers::on_failure(std::size_t number, const std::string& message) {
    finish(number, std::make_exception_ptr(Error(message)));
}

void Workers::on_crash(std::size_t number, const std::string& cause) {
    stop(number, std::make_exception_ptr(
                     Error(tr("The work in the background has stopped ({0}). Try again, or reload the page.", cause))));
}

void Workers::finish(std::size_t number, const std::exception_ptr& failure) {
    Worker& worker = workers_[number];
    worker.cancelled_at.reset();
    if (const std::optional<Errand> errand = std::exchange(worker.errand, std::nullopt)) {
        errand->state->failure = failure;
        errand->state->is_done = true;
    }
}

void Workers::stop(std::size_t number, const std::exception_ptr& failure) {
    glue().call<void>("stopWorker", number);
    finish(number, failure);
    workers_[number] = {};
}

Workers& workers() {
    static Workers all;
    return all;
}

}  // namespace tetris::browser
