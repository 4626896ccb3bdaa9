// Synthesises the demo's music and sounds, so that they have a source and need no licence. Each `Voice` is a formula
// for one instrument; notes are mixed into a `Tape`, which loops, and is saved as Ogg.
//
// Usage: katari_demo_sound content/demo/sound
#include <cmath>
#include <iostream>
#include <numbers>
#include <random>

#include "base/diagnostic.hpp"
#include "sound/sound_file.hpp"

namespace {

using katari::sample_rate;

constexpr double turn = 2 * std::numbers::pi;  ///< One cycle, in radians.

/// A voice's level `time` seconds into a note of `pitch` hertz that is held for `length`.
using Voice = double (*)(double time, double pitch, double length);

/// Rises for `attack` seconds, holds until `length`, and then decays with the time constant `release`.
double envelope(double time, double attack, double length, double release) {
    return std::min(1.0, time / attack) * std::exp(-std::max(0.0, time - length) / release);
}

double electric_piano(double time, double pitch, double length) {
    const double phase = turn * pitch * time;
    return std::sin(phase + 1.3 * std::exp(-3 * time) * std::sin(phase)) * std::exp(-1.1 * time) *
           envelope(time, 0.004, length, 0.18);
}

double pad(double time, double pitch, double length) {
    double level = 0;
    for (const double detune : {0.997, 1.003}) {
        for (const double harmonic : {1, 2, 3})
            level += std::sin(turn * pitch * detune * harmonic * time) / (3 * harmonic * harmonic);
    }
    return level * envelope(time, 0.9, length, 0.4);
}

double bass(double time, double pitch, double length) {
    return (std::sin(turn * pitch * time) + 0.35 * std::sin(2 * turn * pitch * time)) * std::exp(-0.9 * time) *
           envelope(time, 0.01, length, 0.06);
}

double bell(double time, double pitch, double /*length*/) {
    const double phase = turn * pitch * time;
    return (std::sin(phase) * std::exp(-2.4 * time) + 0.4 * std::sin(2.76 * phase) * std::exp(-6 * time)) *
           std::min(1.0, time / 0.002);
}

/// A loop of tape: whatever runs off its end comes back at its start, so it repeats without a seam.
class Tape {
public:
    explicit Tape(double seconds) : left_(static_cast<std::size_t>(seconds * sample_rate)), right_(left_.size()) {}

    /// `key` counts semitones, with middle C as 60.
    void play(Voice voice, double start, double length, int key, double volume) {
        constexpr double ringing = 2.5;
        const double pitch = 440 * std::exp2((key - 69) / 12.0);
        const double pan = 0.5 + 0.25 * std::sin(key * 1.7);
        for (int i = 0; i < (length + ringing) * sample_rate; ++i) {
            const double level = volume * voice(static_cast<double>(i) / sample_rate, pitch, length);
            const std::size_t at = (static_cast<std::size_t>(start * sample_rate) + i) % left_.size();
            left_[at] += level * (1 - pan);
            right_[at] += level * pan;
        }
    }

    /// Adds noise. The smaller `brightness` is, the duller it sounds.
    void hiss(double brightness, double volume) {
        for (auto* side : {&left_, &right_}) {
            double soft = 0;
            double softer = 0;
            for (double& level : *side) {
                soft += (static_cast<double>(random_()) / std::mt19937::max() * 2 - 1 - soft) * brightness;
                softer += (soft - softer) * brightness;
                level += softer * volume;
            }
        }
    }

    /// Adds four echoes, which swap sides each time.
    void echo(double delay, double volume) {
        const std::vector<double> left = left_;
        const std::vector<double> right = right_;
        for (int repeat = 1; repeat <= 4; ++repeat) {
            const auto lag = static_cast<std::size_t>(repeat * delay * sample_rate);
            const double gain = std::pow(volume, repeat);
            for (std::size_t i = 0; i < left.size(); ++i) {
                left_[(i + lag) % left.size()] += gain * (repeat % 2 == 1 ? right : left)[i];
                right_[(i + lag) % left.size()] += gain * (repeat % 2 == 1 ? left : right)[i];
            }
        }
    }

    /// Scales the loudest sample to `peak`, as a share of full scale.
    void save(const std::filesystem::path& file, double peak) const {
        double loudest = 0;
        for (std::size_t i = 0; i < left_.size(); ++i)
            loudest = std::max({loudest, std::abs(left_[i]), std::abs(right_[i])});
        const auto sample = [gain = peak * 32'767 / loudest](double level) {
            return static_cast<std::int16_t>(level * gain);
        };
        std::vector<katari::StereoSample> samples;
        for (std::size_t i = 0; i < left_.size(); ++i) samples.push_back({sample(left_[i]), sample(right_[i])});
        katari::write_sound(file, samples);
    }

private:
    std::vector<double> left_;
    std::vector<double> right_;
    std::mt19937 random_{1};
};

/// Four beats: a root, a chord, and a tune in half beats, where 0 is a rest.
struct Bar {
    int root;
    std::vector<int> chord;
    std::vector<int> tune;
};

/// Plays `bars` with `lead` on the tune. With `pulse`, the bass ticks on every half beat, and there are no piano
/// chords.
Tape arrange(const std::vector<Bar>& bars, double beat, Voice lead, bool pulse) {
    Tape tape(4 * beat * static_cast<double>(bars.size()));
    double start = 0;
    for (const auto& [root, chord, tune] : bars) {
        double strum = 0;
        for (const int key : chord) {
            tape.play(pad, start, 4 * beat, key, 0.13);
            strum += 0.03;
            if (!pulse) tape.play(electric_piano, start + strum, 3 * beat, key, 0.12);
        }
        for (int half = 0; half < 8; ++half) {
            const double time = start + half * beat / 2;
            if (pulse || half == 0 || half == 5)
                tape.play(bass, time, pulse ? 0.25 * beat : 1.5 * beat, root, half == 0 ? 0.5 : 0.32);
            if (tune[half] != 0) tape.play(lead, time, beat, tune[half], 0.24);
        }
        start += 4 * beat;
    }
    tape.echo(0.75 * beat, 0.3);
    return tape;
}

void make_music(const std::filesystem::path& folder) {
    const std::vector<Bar> night{
        {38, {53, 57, 60, 64}, {0, 0, 69, 0, 72, 0, 76, 0}},  {34, {53, 57, 60, 62}, {74, 0, 0, 0, 0, 0, 69, 0}},
        {43, {53, 57, 58, 62}, {0, 0, 70, 0, 69, 0, 65, 0}},  {33, {52, 55, 61, 65}, {64, 0, 0, 0, 0, 0, 0, 0}},
        {38, {53, 57, 60, 64}, {0, 0, 69, 0, 72, 0, 77, 76}}, {34, {53, 57, 60, 62}, {74, 0, 0, 72, 0, 0, 74, 0}},
        {40, {55, 58, 62, 64}, {0, 0, 70, 0, 67, 0, 64, 0}},  {33, {52, 55, 61, 64}, {69, 0, 0, 0, 73, 0, 0, 0}}};
    const std::vector<Bar> audit{{38, {50, 57, 65}, {0, 0, 0, 0, 0, 0, 81, 0}},
                                 {38, {50, 58, 65}, {82, 0, 0, 0, 0, 0, 0, 0}},
                                 {38, {50, 56, 65}, {0, 0, 0, 0, 0, 0, 80, 0}},
                                 {37, {49, 57, 64}, {81, 0, 0, 76, 0, 0, 0, 0}}};
    const std::vector<Bar> dawn{
        {41, {57, 60, 64, 67}, {0, 0, 72, 0, 76, 0, 79, 0}},  {40, {55, 60, 62, 67}, {76, 0, 0, 0, 74, 0, 72, 0}},
        {38, {57, 60, 62, 65}, {0, 0, 69, 0, 72, 0, 77, 76}}, {34, {57, 60, 62, 65}, {74, 0, 0, 0, 0, 0, 0, 0}},
        {43, {58, 62, 65, 69}, {0, 0, 74, 0, 77, 0, 81, 0}},  {36, {58, 62, 64, 67}, {79, 0, 0, 76, 0, 0, 72, 0}}};
    arrange(night, 0.9, electric_piano, false).save(folder / "night.ogg", 0.4);
    arrange(audit, 0.62, bell, true).save(folder / "audit.ogg", 0.4);
    arrange(dawn, 0.8, bell, false).save(folder / "dawn.ogg", 0.4);
}

void make_sounds(const std::filesystem::path& folder) {
    Tape rain(6);
    rain.hiss(0.3, 0.5);
    rain.hiss(0.02, 2);
    rain.save(folder / "rain.ogg", 0.16);

    Tape counter_bell(2.6);
    counter_bell.play(bell, 0, 0, 93, 1);
    counter_bell.save(folder / "bell.ogg", 0.3);

    Tape chime(3.4);
    chime.play(bell, 0, 0, 81, 1);
    chime.play(bell, 0.35, 0, 77, 1);
    chime.play(bell, 0.7, 0, 72, 1);
    chime.save(folder / "chime.ogg", 0.3);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc != 2) throw katari::Error("usage: katari_demo_sound FOLDER");
        make_music(argv[1]);
        make_sounds(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
