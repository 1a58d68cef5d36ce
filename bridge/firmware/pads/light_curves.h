// What the four strips show. The page and the firmware both run this code, so it keeps to the C++11 of the
// AVR compiler, which has no standard library. The Arduino IDE sees only the sketch's folder: edit
// core/pads/light_curves.h and copy it to bridge/firmware/pads. A test compares the two.
#pragma once

#include <stdint.h>

namespace light_curves {

constexpr uint8_t strip_count = 4;
constexpr uint8_t full = 255;

constexpr uint32_t breath_ms = 5200;
constexpr uint32_t blink_ms = 1000;
constexpr uint32_t alarm_ms = 500;
constexpr uint32_t fade_hold_ms = 500;
constexpr uint32_t fade_ms = 4500;

inline bool is_pattern(char byte) {
  return byte == 's' || byte == 'o' || byte == 'n' || byte == 'q' || byte == 'e' || byte == 'z' ||
         byte == 'c';
}

/// The duty that looks `part` / `whole` as bright as full. The eye is far from linear.
inline uint8_t perceived(uint32_t part, uint32_t whole) {
  const uint32_t linear = part * full / whole;
  return static_cast<uint8_t>(linear * linear / full);
}

/// The PWM duty of a strip (Q, E, Z, C are 0 to 3), `ms` after the pattern began.
inline uint8_t duty(char pattern, uint8_t strip, uint32_t ms) {
  switch (pattern) {
    case 's': {
      const uint32_t within = ms % breath_ms;
      return perceived(within < breath_ms / 2 ? within : breath_ms - within, breath_ms / 2);
    }
    case 'o':
      if (ms < fade_hold_ms) return full;
      return ms - fade_hold_ms < fade_ms ? perceived(fade_ms - (ms - fade_hold_ms), fade_ms) : 0;
    case 'n': return ms % alarm_ms < alarm_ms / 2 ? full : 0;
    // Lit first, since the reaction time runs from here.
    default: return pattern == "qezc"[strip] && ms % blink_ms < blink_ms / 2 ? full : 0;
  }
}

/// Holds back a fourth flash within a second (WCAG 2.3.1), however fast the patterns change.
class FlashLimiter {
 public:
  uint8_t filter(uint8_t wanted, uint32_t now_ms) {
    if (rising_) {
      if (wanted + swing <= extreme_) rising_ = false;
      if (!rising_ || wanted > extreme_) extreme_ = wanted;
    } else if (wanted < extreme_) {
      extreme_ = wanted;
    } else if (wanted >= extreme_ + swing) {
      if (flashes_ == max_flashes && now_ms - flashed_at_[oldest_] <= 1000) return extreme_;
      flashed_at_[oldest_] = now_ms;
      oldest_ = (oldest_ + 1) % max_flashes;
      if (flashes_ < max_flashes) ++flashes_;
      rising_ = true;
      extreme_ = wanted;
    }
    return wanted;
  }

 private:
  static constexpr uint8_t max_flashes = 3;
  /// A change of a tenth of full brightness counts.
  static constexpr uint8_t swing = 25;

  uint32_t flashed_at_[max_flashes] = {};
  uint8_t flashes_ = 0;
  uint8_t oldest_ = 0;
  bool rising_ = false;
  /// The peak since the last rise, or the trough since the last fall.
  uint8_t extreme_ = 0;
};

/// Four strips that start in standby. The clock may wrap around.
class Strips {
 public:
  /// The pattern that is showing already runs on, so a byte can be sent again without a flicker.
  void show(char pattern, uint32_t now_ms) {
    if (pattern == pattern_) return;
    pattern_ = pattern;
    began_ms_ = now_ms;
  }

  uint8_t level(uint8_t strip, uint32_t now_ms) {
    return limiters_[strip].filter(duty(pattern_, strip, now_ms - began_ms_), now_ms);
  }

 private:
  char pattern_ = 's';
  uint32_t began_ms_ = 0;
  FlashLimiter limiters_[strip_count];
};

}  // namespace light_curves
