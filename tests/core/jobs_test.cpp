#include "core/jobs.hpp"

#include <thread>

#include "support.hpp"

using namespace tetris;

namespace {

/// Ends only by being cancelled.
int work_for_ever(const ReportProgress& report) {
    for (;; std::this_thread::yield()) report(0.5);
}

int twice(int number) { return 2 * number; }

}  // namespace

TEST_CASE("A job gives its result once, and wakes its caller") {
    std::atomic<int> wakes = 0;
    JobRunner runner([&] { ++wakes; });
    Job<int> job(runner);
    job.start(twice, 21);
    CHECK(job.is_busy());
    runner.wait_for_all();
    CHECK(wakes == 1);
    CHECK(job.take() == 42);
    CHECK_FALSE(job.take());
    CHECK_FALSE(job.is_busy());
}

TEST_CASE("A new job cancels the one before, and only the latest is answered") {
    JobRunner runner([] {});
    Job<int> job(runner);
    job.start(work_for_ever);
    while (job.progress() == 0) std::this_thread::yield();
    CHECK_FALSE(job.take());
    for (const int number : {1, 2, 3}) job.start(twice, number);
    std::optional<int> answer;
    while (!answer && runner.wait_for_all()) answer = job.take();
    CHECK(answer == 6);
}

TEST_CASE("A job that nobody waits for any more is cancelled") {
    JobRunner runner([] {});
    Job<int>(runner).start(work_for_ever);
    CHECK(runner.wait_for_all());
}

TEST_CASE("What a job throws reaches the one who takes its result") {
    Job<int> job(JobRunner::at_once());
    job.start([]() -> int { throw Error("stop"); });
    CHECK_REFUSED(job.take(), "stop");
}
