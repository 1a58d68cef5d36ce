// The four scores. A step is a sixteenth note, and each `|` is a bar line.
#include "core/pads/music/tracks.hpp"

namespace palestra::pads::music {
namespace {

Loop bars_at(int bars, double beats_per_minute) {
  return {bars * 16, 15 / beats_per_minute};
}

/// F major at 72: a music box over slow sevenths and a heartbeat.
std::vector<std::int16_t> calm() {
  const Instrument music_box{.harmonics = {1, 0.1F, 0, 0.12F},
                             .attack_seconds = 0.01F,
                             .decay_seconds = 0.6F,
                             .release_seconds = 0.4F};
  const Instrument strings{.harmonics = {1, 0.3F, 0.12F},
                           .attack_seconds = 0.7F,
                           .decay_seconds = 6,
                           .release_seconds = 0.9F,
                           .detune = 0.004F};
  const Instrument bass{
      .harmonics = {1, 0.3F}, .attack_seconds = 0.04F, .decay_seconds = 1.6F, .release_seconds = 0.3F};

  Loop loop = bars_at(4, 72);
  loop.play(music_box, 0.5F,
            "A4 - C5 E5 - - D5 C5 | F5 - - E5 D5 - A4 - | D5 - F5 A5 - - G5 F5 | G5 - - D5 E5 - C5 -", 2);
  loop.echo(3, 0.35F);
  loop.play(strings, 0.11F, "A3+C4+E4 | A3+C4+F4 | A3+D4+F4 | G3+C4+E4", 16);
  loop.play(bass, 0.35F, "F2 - - C3 | D2 - - A2 | Bb1 - - F2 | C2 - - G2", 4);
  loop.beat(Drum::kick, 0.3F, "x..o....x..o....");
  loop.beat(Drum::hat, 0.04F, "....x.......x.o.");
  return loop.finish(0.4F);
}

/// A minor at 168: a chase over running arpeggios and a kick on every beat.
std::vector<std::int16_t> fast() {
  const Instrument lead{.harmonics = {1, 0.2F, 0.33F, 0.1F, 0.2F, 0, 0.12F}, .detune = 0.005F};
  const Instrument pluck{
      .harmonics = {1, 0.5F, 0.3F, 0.2F}, .decay_seconds = 0.06F, .release_seconds = 0.02F};
  const Instrument bass{
      .harmonics = {1, 0.6F, 0.35F, 0.2F, 0.1F}, .decay_seconds = 0.12F, .release_seconds = 0.02F};

  Loop loop = bars_at(8, 168);
  loop.play(lead, 0.3F,
            "E5 - A5 E5 . D5 E5 G5 | F5 - A5 F5 . E5 C5 D5 | D5 - G5 D5 . B4 D5 F5 | E5 - - B4 G#4 B4 D5 E5 |"
            "A5 - C6 A5 . G5 E5 G5 | A5 - F5 A5 C6 - A5 F5 | B5 - G5 B5 D6 - B5 G5 | G#5 - B5 - E5 D5 C5 B4",
            2);
  loop.echo(3, 0.25F);
  loop.play(
      pluck, 0.18F,
      "A3 E4 A4 C5 A3 E4 A4 C5 A3 E4 A4 C5 A4 E4 C4 E4 | A3 F4 A4 C5 A3 F4 A4 C5 A3 F4 A4 C5 A4 F4 C4 F4 |"
      "B3 D4 G4 B4 B3 D4 G4 B4 B3 D4 G4 B4 G4 D4 B3 D4 | B3 E4 G#4 B4 B3 E4 G#4 B4 B3 E4 G#4 B4 G#4 E4 B3 "
      "E4");
  loop.play(bass, 0.36F,
            "A1 A2 A1 A2 A1 A2 A1 A2 | F1 F2 F1 F2 F1 F2 F1 F2 | G1 G2 G1 G2 G1 G2 G1 G2 | E2 E2 E2 E2 E2 E2 "
            "G#2 B1",
            2);
  loop.beat(Drum::kick, 0.65F, "x...");
  loop.beat(Drum::snare, 0.35F, "....x.......x...|....x.......x...|....x.......x...|....x.....o.xoxx");
  loop.beat(Drum::hat, 0.16F, "ooxo");
  return loop.finish(0.8F);
}

/// C major at 132: a fanfare that climbs, with chords on the off-beat and a bouncing bass.
std::vector<std::int16_t> happy() {
  const Instrument whistle{.harmonics = {1, 0.45F, 0.25F, 0.1F}, .decay_seconds = 0.35F, .detune = 0.003F};
  const Instrument bell{.harmonics = {1, 0, 0, 0.3F}, .decay_seconds = 0.12F, .release_seconds = 0.1F};
  const Instrument organ{.harmonics = {1, 0.6F, 0, 0.3F}, .decay_seconds = 0.1F, .release_seconds = 0.03F};
  const Instrument bass{.harmonics = {1, 0.5F, 0.15F}, .decay_seconds = 0.25F};

  Loop loop = bars_at(4, 132);
  loop.play(whistle, 0.4F,
            "G4 C5 E5 G5 C6 - - G5 A5 - G5 - E5 - G5 - | A5 - - F5 A5 - C6 - D6 - C6 - A5 - . . |"
            "B5 - - G5 B5 - D6 - E6 - D6 - B5 - A5 B5 | C6 - G5 - E6 - D6 - C6 - - - . . . .");
  loop.play(bell, 0.14F, ". . . . . . . . | . . . . . . . F6 | . . . . . . . . | . . . . . E6 G6 C7", 2);
  loop.echo(2, 0.18F);
  loop.play(organ, 0.12F,
            ". E4+G4+C5 . E4+G4+C5 . E4+G4+C5 . E4+G4+C5 | . F4+A4+C5 . F4+A4+C5 . F4+A4+C5 . F4+A4+C5 |"
            ". D4+G4+B4 . D4+G4+B4 . D4+G4+B4 . D4+G4+B4 | . E4+G4+C5 . E4+G4+C5 . E4+G4+C5 . E4+G4+C5",
            2);
  loop.play(bass, 0.45F,
            "C3 . G2 . C3 . D3 E3 | F2 . C3 . F2 . A2 . | G2 . D3 . G2 . A2 B2 | C3 . G2 . C3 G2 A2 B2", 2);
  loop.beat(Drum::kick, 0.5F, "x.......x.....o.");
  loop.beat(Drum::snare, 0.28F, "....x...");
  loop.beat(Drum::hat, 0.12F, "o.x.");
  return loop.finish(0.8F);
}

/// E Phrygian at 150: overdriven fifths, a siren on the tritone, and a double kick.
std::vector<std::int16_t> aggressive() {
  const Instrument guitar{.harmonics = {1, 0.5F, 0.33F, 0.25F, 0.2F, 0.16F, 0.14F, 0.12F},
                          .decay_seconds = 0.3F,
                          .release_seconds = 0.015F,
                          .detune = 0.008F,
                          .drive = 14};
  const Instrument siren{
      .harmonics = {1, 0.5F, 0.4F, 0.3F}, .decay_seconds = 1.2F, .detune = 0.018F, .drive = 3};
  const Instrument bass{.harmonics = {1, 0.6F, 0.3F}, .release_seconds = 0.02F, .drive = 3};

  Loop loop = bars_at(4, 150);
  loop.play(siren, 0.25F,
            "Bb4 - - - E4 - F4 E4 | Bb4 - B4 - F5 - E5 - | Bb4 - - - E4 - G4 F4 | E5 F5 E5 Bb4 - - F4 -", 2);
  loop.play(guitar, 0.42F,
            "E2+B2 - . E2+B2 E2+B2 . F2+C3 - E2+B2 . E2+B2 . Bb2+F3 - - - |"
            "E2+B2 - . E2+B2 E2+B2 . G2+D3 - E2+B2 . E2+B2 . F2+C3 - F2+C3 .");
  loop.play(bass, 0.28F, "E1 E1 E1 F1 E1 E1 Bb1 - | E1 E1 E1 G1 E1 E1 F1 F1", 2);
  loop.beat(Drum::kick, 0.55F, "x.xx..x.x.xx..xx");
  loop.beat(Drum::snare, 0.6F, "....x.......x...|....x.......x.xx");
  loop.beat(Drum::hat, 0.3F, "x.");
  return loop.finish(0.88F);
}

}  // namespace

std::vector<std::int16_t> synthesise(Track track) {
  switch (track) {
    case Track::calm: return calm();
    case Track::fast: return fast();
    case Track::happy: return happy();
    case Track::aggressive: break;
  }
  return aggressive();
}

}  // namespace palestra::pads::music
