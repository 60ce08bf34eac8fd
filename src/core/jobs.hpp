#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

// Work that takes too long to do between two frames. A job is a plain function: values go in, and a value comes out.
// It shares nothing with its caller, so it needs no locks and does not care where it runs.

namespace tetris {

/// A job calls this with how much is done, from 0 to 1. It throws if the job has been cancelled.
using ReportProgress = std::function<void(double)>;

/// Decides where jobs run.
class JobRunner {
public:
    /// Runs each job on a thread of its own, which then calls `on_done`, so that a window can wake up.
    explicit JobRunner(std::function<void()> on_done);
    /// Runs each job before `start` returns. For callers with no window to keep alive.
    static JobRunner& at_once();

    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    /// Waits for the jobs that are still running.
    ~JobRunner();

    void run(std::function<void()> task);
    /// Returns whether any job had been started since the last call.
    bool wait_for_all();

private:
    JobRunner();

    struct Threads;
    std::unique_ptr<Threads> threads_;  ///< Null if jobs run at once.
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
        next_ = [work, ... values = std::move(values)]([[maybe_unused]] const ReportProgress& report) -> Result {
            if constexpr (std::is_invocable_v<Work, const Values&..., const ReportProgress&>) {
                return work(values..., report);
            } else {
                return work(values...);
            }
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

    /// All that passes between a job and its caller.
    struct Mailbox {
        std::atomic<bool> is_cancelled = false;
        std::atomic<double> progress = 0;
        std::optional<Result> result;
        std::exception_ptr failure;
        std::atomic<bool> is_done = false;  ///< Set last. From then on the result and the failure are the caller's.
    };

    void begin_next() {
        if (!next_ || (running_ && !running_->is_done)) return;
        running_ = std::make_shared<Mailbox>();
        runner_.run([mailbox = running_, work = std::exchange(next_, nullptr)] {
            try {
                mailbox->result.emplace(work([&](double done) {
                    mailbox->progress = done;
                    if (mailbox->is_cancelled) throw Cancelled();
                }));
            } catch (...) {
                mailbox->failure = std::current_exception();
            }
            mailbox->is_done = true;
        });
    }

    JobRunner& runner_;
    std::shared_ptr<Mailbox> running_;
    std::function<Result(const ReportProgress&)> next_;
};

}  // namespace tetris
