#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <map>
#include <optional>

#include "core/jobs.hpp"
#include "core/parcel.hpp"

// Jobs in Web Workers. Each Worker runs a second copy of this program, with its own memory and files. Threads would
// need two headers that plain hosts do not send.

namespace tetris::browser {

/// The page's end. The Worker's end is in the same source file, and is called only by the glue.
class Workers {
public:
    using Time = std::chrono::steady_clock::time_point;

    void send(Errand errand);
    /// Starts what has been waiting, and stops what has been cancelled. Returns whether to call it again soon.
    bool update(Time now);

    void on_progress(std::size_t number, double done);
    void on_reply(std::size_t number, std::string files, std::string result);
    void on_failure(std::size_t number, const std::string& message);
    void on_crash(std::size_t number, const std::string& cause);

private:
    struct Worker {
        std::optional<Errand> errand;
        std::optional<Time> cancelled_at;
        int last_turn = 0;  ///< When it was last given a job, by a count of jobs.
        SharedValues shared;
        std::map<std::filesystem::path, std::filesystem::file_time_type> files;  ///< That it has copies of.
    };

    void begin(std::size_t number, Errand errand);
    void finish(std::size_t number, const std::exception_ptr& failure = {});
    /// Its next job starts it afresh.
    void stop(std::size_t number, const std::exception_ptr& failure = {});

    /// Enough for an export, a painting and a bot at once. Each is started only when it is needed.
    std::array<Worker, 4> workers_;
    std::deque<Errand> waiting_;
    int turns_ = 0;
};

Workers& workers();

}  // namespace tetris::browser
