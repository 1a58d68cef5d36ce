#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/common/json.hpp"

namespace palestra::games {

/// A game as coloured cells, frame by frame, for viewers that know no rules: an event's pages and its report.
/// It holds neither DNA nor addresses.
class Film {
 public:
  enum Cell : std::uint8_t { empty, food, hazard, first_player };
  static constexpr std::uint8_t body_of(int seat) {
    return static_cast<std::uint8_t>(first_player + 2 * seat);
  }
  static constexpr std::uint8_t head_of(int seat) { return body_of(seat) + 1; }

  Film(int width, int height);

  /// y grows downwards. A place outside is ignored.
  void paint(int x, int y, std::uint8_t cell);
  /// Keeps what was painted, and clears it. `moment` is the turn or the cycle.
  void end_frame(int moment);
  /// For a game of several rounds: the last frame ended one, which this seat won.
  void end_round(std::optional<int> winner);

  /// {"width", "height", "moments", "frames"}. A frame is a string that lists the cells which changed, row by
  /// row: for each, how many unchanged ones come before it and then its value. A number is written as the
  /// character 48 above it, and "~" adds 64 to the next. A game of rounds also has "rounds", each with
  /// its "last_frame" and its "winner".
  Json to_json() const;

 private:
  int width_;
  int height_;
  std::vector<std::uint8_t> cells_;
  std::vector<std::uint8_t> shown_;
  std::vector<int> moments_;
  std::vector<std::string> frames_;
  std::vector<Json> rounds_;
};

}  // namespace palestra::games
