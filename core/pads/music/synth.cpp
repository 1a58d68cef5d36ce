#include "core/pads/music/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "core/common/maths.hpp"
#include "core/common/random.hpp"

namespace palestra::pads::music {
namespace {

constexpr int cycle_bits = 11;
using Cycle = std::array<float, 1 << cycle_bits>;

std::vector<std::string_view> split_tokens(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> tokens;
  for (std::size_t start = text.find_first_not_of(separators); start != text.npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    tokens.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return tokens;
}

double hertz_of(std::string_view note) {
  constexpr std::string_view scale = "C.D.EF.G.A.B";
  const int accidental = (note[1] == '#') - (note[1] == 'b');
  const int from_a4 = static_cast<int>(scale.find(note[0])) + accidental - 9 + 12 * (note.back() - '4');
  return 440 * maths::pow(2, from_a4 / 12.0);
}

int samples_in(double seconds) {
  return static_cast<int>(seconds * sample_rate);
}

/// The factor for each sample that makes a sound fall to 1/e in `seconds`.
float decay_factor(double seconds) {
  return static_cast<float>(maths::exp(-1 / (seconds * sample_rate)));
}

/// The phase is a 32-bit fraction of the cycle, so it wraps by itself.
std::uint32_t phase_step(double hertz) {
  return static_cast<std::uint32_t>(hertz / sample_rate * 0x1p32);
}

Cycle cycle_of(const Instrument& instrument) {
  Cycle cycle{};
  for (std::size_t index = 0; index < cycle.size(); ++index) {
    const double angle = 2 * maths::pi * static_cast<double>(index) / cycle.size();
    double multiple = 0;
    for (const float level : instrument.harmonics) cycle[index] += level * maths::sin(++multiple * angle);
  }
  return cycle;
}

std::vector<float> sound_chord(const Instrument& instrument, const Cycle& cycle, std::string_view chord,
                               int held) {
  const int attack = samples_in(instrument.attack_seconds);
  const int release = samples_in(instrument.release_seconds);
  std::vector<float> sound(held + release);
  for (const std::string_view note : split_tokens(chord, "+")) {
    const std::uint32_t step = phase_step(hertz_of(note));
    const std::uint32_t sharp_step = phase_step(hertz_of(note) * (1 + instrument.detune));
    std::uint32_t phase = 0;
    std::uint32_t sharp_phase = 0;
    for (float& sample : sound) {
      sample += 0.65F * cycle[phase >> (32 - cycle_bits)] + 0.35F * cycle[sharp_phase >> (32 - cycle_bits)];
      phase += step;
      sharp_phase += sharp_step;
    }
  }

  const float decay = decay_factor(instrument.decay_seconds);
  const int length = held + release;
  float loudness = 1;
  for (int index = 0; index < length; ++index, loudness *= decay) {
    float& sample = sound[index];
    sample *= (1 + instrument.drive) / (1 + instrument.drive * std::abs(sample)) * loudness;
    if (index < attack) sample *= static_cast<float>(index) / attack;
    if (index >= held) sample *= static_cast<float>(length - index) / release;
  }
  return sound;
}

/// A tone that drops in pitch, mixed with hiss.
struct DrumRecipe {
  double seconds;
  double from_hertz;
  double to_hertz;
  float tone;
  float hiss;
};

std::vector<float> sound_drum(Drum drum) {
  constexpr DrumRecipe recipes[] = {
      {0.22, 150, 48, 1, 0}, {0.18, 260, 170, 0.5F, 0.55F}, {0.06, 0, 0, 0, 0.5F}};
  const DrumRecipe& recipe = recipes[static_cast<int>(drum)];
  std::vector<float> sound(samples_in(recipe.seconds));
  const float glide = decay_factor(0.025);
  Random random(1);
  double above = recipe.from_hertz - recipe.to_hertz;
  double angle = 0;
  double last_noise = 0;
  for (std::size_t index = 0; index < sound.size(); ++index, above *= glide) {
    angle += 2 * maths::pi * (recipe.to_hertz + above) / sample_rate;
    const double noise = 2 * random.uniform() - 1;
    // Taking off part of the last sample thins the noise's bass.
    const double hiss = noise - 0.7 * std::exchange(last_noise, noise);
    const double left = 1 - static_cast<double>(index) / sound.size();
    const double attack = std::min(1.0, static_cast<double>(index) / samples_in(0.002));
    sound[index] = (recipe.tone * maths::sin(angle) + recipe.hiss * hiss * left) * left * left * attack;
  }
  return sound;
}

}  // namespace

Loop::Loop(int steps, double seconds_per_step)
    : steps_(steps), samples_per_step_(samples_in(seconds_per_step)), samples_(steps_ * samples_per_step_) {}

void Loop::play(const Instrument& instrument, float level, std::string_view notes, int steps_per_token) {
  const std::vector<std::string_view> tokens = split_tokens(notes, " |");
  const Cycle cycle = cycle_of(instrument);
  const int count = steps_ / steps_per_token;
  const auto token_at = [&](int position) { return tokens[position % tokens.size()]; };
  // Most notes come back many times.
  std::map<std::pair<std::string_view, int>, std::vector<float>> sounds;

  for (int position = 0; position < count; ++position) {
    const std::string_view chord = token_at(position);
    if (chord == "." || chord == "-") continue;
    int length = 1;
    while (token_at(position + length) == "-") ++length;
    std::vector<float>& sound = sounds[{chord, length}];
    if (sound.empty())
      sound = sound_chord(instrument, cycle, chord, length * steps_per_token * samples_per_step_);
    mix(sound, position * steps_per_token, level);
  }
}

void Loop::beat(Drum drum, float level, std::string_view strokes) {
  const std::vector<float> sound = sound_drum(drum);
  for (int step = 0, position = 0; step < steps_; ++position) {
    const char stroke = strokes[position % strokes.size()];
    if (stroke == 'x' || stroke == 'o') mix(sound, step, stroke == 'x' ? level : level / 2);
    if (stroke != '|') ++step;
  }
}

void Loop::echo(int steps, float level) {
  const std::vector<float> dry = samples_;
  mix(dry, steps, level);
  mix(dry, 2 * steps, level * level);
}

void Loop::mix(std::span<const float> sound, int step, float level) {
  std::size_t position = static_cast<std::size_t>(step) * samples_per_step_;
  for (const float sample : sound) {
    if (position == samples_.size()) position = 0;
    samples_[position++] += level * sample;
  }
}

std::vector<std::int16_t> Loop::finish(float peak) const {
  float loudest = 1e-6F;
  for (const float sample : samples_) loudest = std::max(loudest, std::abs(sample));
  const float scale = peak * INT16_MAX / loudest;
  std::vector<std::int16_t> scaled(samples_.size());
  std::transform(samples_.begin(), samples_.end(), scaled.begin(),
                 [scale](float sample) { return static_cast<std::int16_t>(sample * scale); });
  return scaled;
}

}  // namespace palestra::pads::music
