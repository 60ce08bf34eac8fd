#include "draw/clip/pace.hpp"

#include <algorithm>
#include <cmath>

#include "draw/easing.hpp"

namespace tetris {

Pace::Pace(double seconds, ClipTime time, double slowest, Start start) : time_(time), start_(start) {
    const double true_frames = seconds * time.frames_a_second;
    if (true_frames <= time.frames) {
        time_.frames = std::clamp(static_cast<int>(std::ceil(true_frames / slowest)), 1, time.frames);
        first_speed_ = top_speed_ = std::max(slowest, true_frames / time_.frames);
        return;
    }
    // More is played the higher the top speed, so halving the range finds the one that fits.
    double low = 1;
    double high = true_frames;
    for (int round = 0; round < 40; ++round) {
        top_speed_ = std::sqrt(low * high);
        double played = 0;
        for (int frame = 0; frame < time.frames; ++frame) played += seconds_after(frame);
        (played < seconds ? low : high) = top_speed_;
    }
}

double Pace::haste(int frame) const {
    const auto ramp = [](int frames, int length) { return eased(part_between(frames, 0, length)); };
    return ramp(frame - time_.stretch(start_.hold, 0.2), time_.stretch(start_.rise, 0.35)) *
           ramp(time_.frames - 1 - frame, time_.stretch(1.5, 0.12));
}

double Pace::seconds_after(int frame) const {
    // By ratio, since a doubling looks the same at any speed.
    return first_speed_ * std::pow(top_speed_ / first_speed_, haste(frame)) / time_.frames_a_second;
}

}  // namespace tetris
