#include "paint/background_painter.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "paint/fit/auto_picture.hpp"
#include "paint/mural.hpp"
#include "tetris/core/error.hpp"

namespace tetris::paint {
namespace {

class Cancelled : public std::exception {};

/// A stroke asks anew with every cell, and needs the processor more than a painting that is about to be cancelled.
constexpr std::chrono::milliseconds pause_before_mural{80};

bool has_free_colors(const Artwork& artwork) {
    return std::ranges::any_of(artwork.panels, [](const Panel& panel) {
        return std::ranges::any_of(panel.script.entries, [](const Entry& entry) { return entry.color.has_value(); });
    });
}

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
    start({std::move(picture), std::move(options)});
}

void BackgroundPainter::request_mural(Picture picture) { start({std::move(picture), {}, true}); }

void BackgroundPainter::cancel() {
    const std::scoped_lock lock(mutex_);
    job_.reset();
    outcome_.reset();
    stale_ = true;
}

void BackgroundPainter::start(Job job) {
    job.options.on_progress = [this](double done) {
        if (stale_) throw Cancelled();
        progress_ = done;
    };
    const std::scoped_lock lock(mutex_);
    job_ = std::move(job);
    progress_ = 0;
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

Painting BackgroundPainter::paint_job(Job job) {
    if (!job.is_mural) return paint_picture(job.picture, job.options);
    if (const Artwork opened = std::exchange(unseeded_, {}); !opened.panels.empty() && opened.is_mural()) {
        keeps_free_colors_ = has_free_colors(opened);
        seed_cache(cache_, opened);
    }
    job.options.free_colors = keeps_free_colors_ || needs_free_colors(job.picture);
    return paint_as_mural({std::move(job.picture)}, job.options, &cache_);
}

void BackgroundPainter::work() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        std::optional<Job> job = std::exchange(job_, std::nullopt);
        if (!job) {
            wake_.wait(lock);
            continue;
        }
        stale_ = false;
        if (job->is_mural && wake_.wait_for(lock, pause_before_mural, [this] { return stale_.load(); })) continue;
        lock.unlock();
        Outcome outcome;
        try {
            outcome.painting = paint_job(*std::move(job));
        } catch (const std::exception& error) {
            outcome.problem = error.what();
        }
        lock.lock();
        if (!stale_) outcome_ = std::move(outcome);
        done_.notify_one();
    }
}

}  // namespace tetris::paint
