#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#ifdef __EMSCRIPTEN__
#include "core/parcel.hpp"
#endif

// Work that takes too long to do between two frames. A job is a plain function: values go in, and a value comes out.
// It shares nothing with its caller, so it needs no locks and does not care where it runs.

namespace tetris {

/// A job calls this with how much is done, from 0 to 1. It throws if the job has been cancelled.
using ReportProgress = std::function<void(double)>;

/// Calls `work(values...)`, with `report` after the values if it takes that.
template <class Work, class... Values>
auto call_job(const Work& work, [[maybe_unused]] const ReportProgress& report, const Values&... values) {
    if constexpr (std::is_invocable_v<Work, const Values&..., const ReportProgress&>) {
        return work(values..., report);
    } else {
        return work(values...);
    }
}

/// All that passes between a job and its caller, but for the result.
struct JobState {
    std::atomic<bool> is_cancelled = false;
    std::atomic<double> progress = 0;
    std::exception_ptr failure;
    std::atomic<bool> is_done = false;  ///< Set last. From then on the result and the failure are the caller's.
};

class Parcel;

/// A job for another copy of the program to do. That is how a browser, which gives us no threads, keeps its page alive.
struct Errand {
    /// At the other end: does the job, and puts its result in the reply.
    using Run = std::function<void(Parcel& reply, const ReportProgress&)>;
    /// A packed errand begins with one of these, which takes out the rest.
    using Unpack = Run (*)(Parcel&);

    std::shared_ptr<JobState> state;
    std::function<void(Parcel&)> pack;
    std::function<void(Parcel&)> take_result;
};

/// Sees errands through, and in the end sets their `is_done`.
using Courier = std::function<void(Errand)>;

/// Decides where jobs run.
class JobRunner {
public:
    /// Runs each job on a thread of its own, which then calls `on_done`, so that a window can wake up.
    /// If there is a `courier`, they go to that instead.
    explicit JobRunner(std::function<void()> on_done, Courier courier = {});
    /// Runs each job before `start` returns. For callers with no window to keep alive.
    static JobRunner& at_once();

    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    /// Waits for the jobs that are still running.
    ~JobRunner();

    /// For jobs that need the caller's own files, and are short enough to wait for where there are no threads.
    JobRunner& nearby() { return courier_ ? at_once() : *this; }
    [[nodiscard]] const Courier& courier() const { return courier_; }

    void run(std::function<void()> task);
    /// Returns whether any job had been started since the last call.
    bool wait_for_all();

private:
    JobRunner();

    struct Threads;
    std::unique_ptr<Threads> threads_;  ///< Null if jobs run at once.
    Courier courier_;
};

/// Starts jobs and collects their results. Only the latest job counts. Nothing here ever waits, not even destruction.
template <class Result>
class Job {
public:
    explicit Job(JobRunner& runner) : runner_(runner) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// Calls `work(values...)`, with a `ReportProgress` after the values if it takes one. An earlier job is cancelled,
    /// and this one begins when that has ended, so that a held key cannot pile up threads.
    template <class Work, class... Values>
    void start(Work work, Values... values) {
        static_assert(std::is_empty_v<Work> || std::is_pointer_v<Work>, "a job captures nothing: pass it values");
        static_assert(!(std::is_pointer_v<Values> || ...), "a job gets values, not pointers to its caller's state");
        cancel();
        next_ = [this, work, ... values = std::move(values)]() mutable {
#ifdef __EMSCRIPTEN__
            if (runner_.courier()) return runner_.courier()(errand_for(work, std::move(values)...));
#endif
            run_here(work, std::move(values)...);
        };
        begin_next();
    }

    void cancel() {
        if (running_) running_->is_cancelled = true;
        next_ = nullptr;
    }

    /// The result of the latest job, once. Throws what the job threw.
    std::optional<Result> take() {
        begin_next();
        if (!running_ || !running_->is_done || running_->is_cancelled) return std::nullopt;
        const std::shared_ptr<Mailbox> done = std::move(running_);
        if (done->failure) std::rethrow_exception(done->failure);
        return std::move(done->result);
    }

    /// Whether a result is still to be taken.
    [[nodiscard]] bool is_busy() const { return next_ || (running_ && !running_->is_cancelled); }
    [[nodiscard]] double progress() const { return running_ && !next_ ? running_->progress.load() : 0; }

private:
    /// Not an `Error`, so that no job takes it for a failure that it could work around.
    struct Cancelled : std::exception {};

    struct Mailbox : JobState {
        std::optional<Result> result;
    };

    void begin_next() {
        if (!next_ || (running_ && !running_->is_done)) return;
        running_ = std::make_shared<Mailbox>();
        std::exchange(next_, nullptr)();
    }

    template <class Work, class... Values>
    void run_here(Work work, Values... values) {
        runner_.run([mailbox = running_, work, ... values = std::move(values)] {
            const ReportProgress report = [&](double done) {
                mailbox->progress = done;
                if (mailbox->is_cancelled) throw Cancelled();
            };
            try {
                mailbox->result.emplace(call_job(work, report, values...));
            } catch (...) {
                mailbox->failure = std::current_exception();
            }
            mailbox->is_done = true;
        });
    }

#ifdef __EMSCRIPTEN__
    template <class Work, class... Values>
    Errand errand_for(Work work, Values... values) {
        const Errand::Unpack unpack = [](Parcel& parcel) -> Errand::Run {
            return [job = parcel.take<std::tuple<Work, Values...>>()](Parcel& reply, const ReportProgress& report) {
                const auto call = [&](const Work& its_work, const Values&... its_values) {
                    reply.put<Result>(call_job(its_work, report, its_values...));
                };
                std::apply(call, job);
            };
        };
        return {running_,
                [unpack, job = std::tuple(work, std::move(values)...)](Parcel& parcel) {
                    parcel.put(unpack);
                    parcel.put(job);
                },
                [mailbox = running_](Parcel& reply) { mailbox->result.emplace(reply.take<Result>()); }};
    }
#endif

    JobRunner& runner_;
    std::shared_ptr<Mailbox> running_;
    std::function<void()> next_;
};

}  // namespace tetris
