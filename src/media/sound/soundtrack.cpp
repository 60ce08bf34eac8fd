#include "media/sound/soundtrack.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {
namespace {

constexpr double effect_gain = 0.8;
constexpr double tune_gain = 0.7;
/// Well under full scale, because lossy codecs overshoot.
constexpr double loudest_sample = 0.7 * INT16_MAX;
constexpr int tune_fade_samples = sample_rate / 3;
constexpr int last_fade_samples = sample_rate / 10;

/// 1 until `fade` samples before the end, and 0 after it.
double fading(std::int64_t samples_left, int fade) {
    return std::clamp(static_cast<double>(samples_left) / fade, 0.0, 1.0);
}

}  // namespace

Soundtrack::Soundtrack(std::int64_t length) : length_(length), tune_end_(length) {
    for (int sound = 0; sound < sound_count; ++sound) effects_[sound] = samples_of(static_cast<Sound>(sound));
}

void Soundtrack::play(Sound sound) {
    const auto index = static_cast<std::size_t>(sound);
    if (now_ < allowed_from_[index]) return;
    // With a short silence after each, a flood of events is a patter and not a buzz.
    allowed_from_[index] = now_ + std::ssize(effects_[index]) + sample_rate / 25;
    playing_.push_back({sound, now_});
}

void Soundtrack::end_tune() { tune_end_ = std::min(tune_end_, now_ + tune_fade_samples); }

Samples Soundtrack::next(int count) {
    const auto effect_of = [this](const Playing& playing) -> const Samples& {
        return effects_[static_cast<std::size_t>(playing.sound)];
    };
    Samples mixed(count);
    for (std::int16_t& sample : mixed) {
        std::erase_if(playing_,
                      [&](const Playing& playing) { return now_ - playing.start == std::ssize(effect_of(playing)); });
        double sum = tune_gain * fading(tune_end_ - now_, tune_fade_samples) * tune_[now_ % std::ssize(tune_)];
        for (const Playing& playing : playing_) sum += effect_gain * effect_of(playing)[now_ - playing.start];
        // Quiet sums pass as they are, and loud ones bend towards the limit.
        sample = static_cast<std::int16_t>(loudest_sample * std::tanh(sum / loudest_sample) *
                                           fading(length_ - now_, last_fade_samples));
        ++now_;
    }
    return mixed;
}

}  // namespace tetris
