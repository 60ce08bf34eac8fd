#include "media/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>

namespace tetris {
namespace {

/// 0 for a rest.
double frequency_of(const std::string& note) {
    if (note[0] == '-') return 0;
    const bool sharp = note[1] == '#';
    const int semitone = static_cast<int>(std::string_view("C.D.EF.G.A.B").find(note[0])) + (sharp ? 1 : 0);
    const int octave = note[sharp ? 2 : 1] - '0';
    return 440 * std::exp2((semitone - 9) / 12.0 + octave - 4);
}

float wave_at(Wave wave, float phase, float noise) {
    switch (wave) {
        case Wave::square: return phase < 0.5F ? 1 : -1;
        case Wave::thin_pulse: return phase < 0.25F ? 1.2F : -0.4F;
        case Wave::triangle: return 4 * std::abs(phase - 0.5F) - 1;
        case Wave::noise: break;
    }
    return noise;
}

}  // namespace

// NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): as for `hiss_`.
Singer::Singer(const Voice& voice, int tick_ms, int semitones_up, bool repeats)
    : voice_(voice), repeats_(repeats), fade_(std::exp(-voice.decay / sample_rate)) {
    std::istringstream words{std::string(voice.notes)};
    for (std::string note; words >> note;) {
        if (note == "|") continue;
        const std::size_t colon = note.find(':');
        const int ticks = colon == std::string::npos ? 1 : std::stoi(note.substr(colon + 1));
        notes_.push_back({static_cast<float>(frequency_of(note) * std::exp2(semitones_up / 12.0) / sample_rate),
                          ticks * (tick_ms * sample_rate / 1000)});
    }
}

int Singer::length() const {
    int length = 0;
    for (const Note& note : notes_) length += note.length;
    return length;
}

void Singer::sing(std::span<float> mix, float gain) {
    const float left = gain * std::min(1.0F, 1 - voice_.pan);
    const float right = gain * std::min(1.0F, 1 + voice_.pan);
    for (std::size_t i = 0; i < mix.size() && !has_ended(); i += sound_channels) {
        if (left_in_note_ == 0) begin_note();
        const float sample = next_sample();
        mix[i] += left * sample;
        mix[i + 1] += right * sample;
    }
}

void Singer::begin_note() {
    next_note_ %= notes_.size();
    note_ = notes_[next_note_++];
    left_in_note_ = note_.length;
    level_ = note_.cycles_a_sample > 0 ? voice_.volume : 0;
    phase_ = smoothed_ = 0;
}

float Singer::next_sample() {
    phase_ += note_.cycles_a_sample;
    if (phase_ >= 1) {
        phase_ -= 1;
        noise_ = hiss_() % 2 == 0 ? 1 : -1;
    }
    // Ramps at both ends stop clicks, and smoothing takes the edge off the square waves.
    const int ramp = std::min({400, 5 * (note_.length - left_in_note_), left_in_note_});
    --left_in_note_;
    smoothed_ += 0.37F * (wave_at(voice_.wave, phase_, noise_) - smoothed_);
    level_ *= fade_;
    return smoothed_ * level_ * static_cast<float>(ramp) / 400;
}

}  // namespace tetris
