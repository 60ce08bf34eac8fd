#include "media/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <random>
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

double wave_at(Wave wave, double phase, double noise) {
    switch (wave) {
        case Wave::square: return phase < 0.5 ? 1 : -1;
        case Wave::thin_pulse: return phase < 0.25 ? 1.2 : -0.4;
        case Wave::triangle: return 4 * std::abs(phase - 0.5) - 1;
        case Wave::noise: break;
    }
    return noise;
}

void add_note(Samples& samples, const Voice& voice, double frequency, int length) {
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): every drum beat is meant to sound the same.
    std::minstd_rand hiss;
    const double fade = std::exp(-voice.decay / sample_rate);
    double level = frequency > 0 ? voice.volume * 32767 : 0;
    double phase = 0;
    double noise = 1;
    double smoothed = 0;
    for (int i = 0; i < length; ++i) {
        phase += frequency / sample_rate;
        if (phase >= 1) {
            phase -= 1;
            noise = hiss() % 2 == 0 ? 1 : -1;
        }
        // Ramps at both ends stop clicks, and smoothing takes the edge off the square waves.
        const double ramp = std::min({1.0, i / 40.0, (length - i) / 200.0});
        smoothed += 0.6 * (wave_at(voice.wave, phase, noise) - smoothed);
        samples.push_back(static_cast<std::int16_t>(smoothed * level * ramp));
        level *= fade;
    }
}

Samples play(const Voice& voice, int tick_samples) {
    Samples samples;
    std::istringstream words{std::string(voice.notes)};
    for (std::string note; words >> note;) {
        if (note == "|") continue;
        const std::size_t colon = note.find(':');
        add_note(samples, voice, frequency_of(note),
                 tick_samples * (colon == std::string::npos ? 1 : std::stoi(note.substr(colon + 1))));
    }
    return samples;
}

}  // namespace

Samples synthesise(std::span<const Voice> voices, int tick_ms) {
    Samples mixed;
    for (const Voice& voice : voices) {
        Samples part = play(voice, tick_ms * sample_rate / 1000);
        if (part.size() > mixed.size()) std::swap(part, mixed);
        if (part.empty()) continue;
        auto next = part.begin();
        for (std::int16_t& sample : mixed) {
            sample = static_cast<std::int16_t>(std::clamp(sample + *next, INT16_MIN, INT16_MAX));
            if (++next == part.end()) next = part.begin();
        }
    }
    return mixed;
}

}  // namespace tetris
