#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace palestra::pads::music {

constexpr int sample_rate = 44100;

/// One cycle of harmonics under an envelope.
struct Instrument {
  /// The level of each harmonic, from the fundamental up.
  std::vector<float> harmonics;
  float attack_seconds = 0.005F;
  /// The time in which a held note falls to about a third.
  float decay_seconds = 0.4F;
  float release_seconds = 0.05F;
  /// A second oscillator this much sharper thickens the sound; 0.004 is a gentle chorus.
  float detune = 0;
  /// Overdrive, as of a guitar amplifier; 0 is clean.
  float drive = 0;
};

enum class Drum { kick, snare, hat };

/// A loop that parts are played into. Whatever rings past its end sounds at its start, so it has no seam.
///
/// A part is written one token for each step. A part shorter than the loop repeats, and `|` is for the eye.
class Loop {
 public:
  Loop(int steps, double seconds_per_step);

  /// Tokens: a note (`C4`, `F#3`, `Bb2`), a chord (`C4+E4+G4`), `-` to hold it, `.` for a rest.
  /// A token may last several steps.
  void play(const Instrument& instrument, float level, std::string_view notes, int steps_per_token = 1);
  /// One character for each step: `x` a stroke, `o` a soft one, `.` none.
  void beat(Drum drum, float level, std::string_view strokes);
  /// Adds fading repeats of everything played so far.
  void echo(int steps, float level);

  /// Mono samples, whose peak is `peak` of full scale.
  std::vector<std::int16_t> finish(float peak) const;

 private:
  void mix(std::span<const float> sound, int step, float level);

  int steps_;
  int samples_per_step_;
  std::vector<float> samples_;
};

}  // namespace palestra::pads::music
