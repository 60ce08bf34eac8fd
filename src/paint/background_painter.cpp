#include "paint/background_painter.hpp"

#include <utility>

#include "tetris/core/error.hpp"

namespace tetris::paint {
namespace {

class Cancelled : public std::exception {};

}  // namespace

BackgroundPainter::~BackgroundPainter() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
        stale_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void BackgroundPainter::request(Picture picture, PaintOptions options) {
    options.on_progress = [this](double /*done*/) {
        if (stale_) throw Cancelled();
    };
    const std::scoped_lock lock(mutex_);
    job_ = Job{std::move(picture), std::move(options)};
    outcome_.reset();
    stale_ = true;
    wake_.notify_one();
}

std::optional<BackgroundPainter::Outcome> BackgroundPainter::take_outcome() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcome_, std::nullopt);
}

BackgroundPainter::Outcome BackgroundPainter::wait_for_outcome() {
    std::unique_lock lock(mutex_);
    done_.wait(lock, [this] { return outcome_.has_value(); });
    return *std::exchange(outcome_, std::nullopt);
}

void BackgroundPainter::work() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const std::optional<Job> job = std::exchange(job_, std::nullopt);
        if (!job) {
            wake_.wait(lock);
            continue;
        }
        stale_ = false;
        lock.unlock();
        Outcome outcome;
        try {
            outcome.painting = paint_picture(job->picture, job->options);
        } catch (const std::exception& error) {
            outcome.problem = error.what();
        }
        lock.lock();
        if (!stale_) outcome_ = std::move(outcome);
        done_.notify_one();
    }
}

}  // namespace tetris::paint
