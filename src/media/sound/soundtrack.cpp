#include "media/sound/soundtrack.hpp"

#include <algorithm>

namespace tetris {
namespace {

constexpr float effect_gain = 0.8F;
constexpr float tune_gain = 0.7F;
constexpr int tune_fade_samples = sample_rate / 3;
constexpr int last_fade_samples = sample_rate / 10;

/// 1 until `fade` samples before the end, and 0 after it.
float fading(std::int64_t samples_left, int fade) {
    return std::clamp(static_cast<float>(samples_left) / static_cast<float>(fade), 0.0F, 1.0F);
}

}  // namespace

Soundtrack::Soundtrack(std::int64_t length, bool has_tune) : length_(length), tune_end_(has_tune ? length : 0) {
    mixer_.start_tune(Tune::korobeiniki);
}

void Soundtrack::play(Sound sound) {
    const auto index = static_cast<std::size_t>(sound);
    if (now_ < allowed_from_[index]) return;
    // With a short silence after each, a flood of events is a patter and not a buzz.
    allowed_from_[index] = now_ + singer_of({sound}).length() + sample_rate / 25;
    mixer_.play({sound}, effect_gain);
}

void Soundtrack::end_tune() { tune_end_ = std::min(tune_end_, now_ + tune_fade_samples); }

Samples Soundtrack::next(int count) {
    Samples mixed(static_cast<std::size_t>(count) * sound_channels);
    // In parts so short that a fade has no steps to hear.
    constexpr std::size_t part_size = 64;
    for (std::size_t start = 0; start < mixed.size(); start += part_size) {
        const std::span<std::int16_t> part = std::span(mixed).subspan(start, std::min(part_size, mixed.size() - start));
        now_ += std::ssize(part) / sound_channels;
        mixer_.set_tune_gain(tune_gain * fading(tune_end_ - now_, tune_fade_samples));
        mixer_.fill(part);
        const float level = fading(length_ - now_, last_fade_samples);
        for (std::int16_t& sample : part) sample = static_cast<std::int16_t>(level * static_cast<float>(sample));
    }
    return mixed;
}

}  // namespace tetris
