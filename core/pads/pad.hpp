#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

/// The words that the rules, the board, the bridge and the page have in common.
namespace palestra::pads {

using Milliseconds = std::int64_t;

/// Front left, front right, back left, back right, as on a keyboard.
enum class Pad { q, e, z, c };
constexpr int pad_count = 4;
constexpr std::array<Pad, pad_count> all_pads = {Pad::q, Pad::e, Pad::z, Pad::c};
constexpr std::array<std::string_view, pad_count> pad_names = {"q", "e", "z", "c"};

constexpr int index_of(Pad pad) {
  return static_cast<int>(pad);
}

constexpr std::string_view name_of(Pad pad) {
  return pad_names[index_of(pad)];
}

/// In either letter case.
constexpr std::optional<Pad> pad_of_letter(char32_t letter) {
  for (const Pad pad : all_pads) {
    if ((letter | 0x20) == static_cast<char32_t>(name_of(pad)[0])) return pad;
  }
  return std::nullopt;
}

struct PadEvent {
  Pad pad;
  bool down;
  bool operator==(const PadEvent&) const = default;
};

/// What the strips show. Each value is its byte on the serial line.
enum class Lights : char { breathe = 's', fade = 'o', flash = 'n', q = 'q', e = 'e', z = 'z', c = 'c' };
constexpr std::array<std::string_view, 7> lights_names = {"s", "o", "n", "q", "e", "z", "c"};

constexpr Lights blinking(Pad pad) {
  return static_cast<Lights>(name_of(pad)[0]);
}

enum class Track { calm, fast, happy, aggressive };
constexpr int track_count = 4;
constexpr std::array<Track, track_count> all_tracks = {Track::calm, Track::fast, Track::happy,
                                                       Track::aggressive};
constexpr std::array<std::string_view, track_count> track_names = {"calm", "fast", "happy", "aggressive"};

constexpr int index_of(Track track) {
  return static_cast<int>(track);
}

}  // namespace palestra::pads
