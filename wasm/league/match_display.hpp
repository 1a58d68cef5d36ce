#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "wasm/games/playback.hpp"
#include "wasm/league/league_runner.hpp"

namespace palestra::page {

/// Null for a match that was decided by forfeit. Throws InputError if its record is malformed.
std::unique_ptr<Playback> make_playback(const LeagueRunner& runner, const league::Match& match);

/// The looks of those who played a match, in the order of their seats.
std::vector<Look> players_looks(const LeagueRunner& runner, const league::Match& match);

/// The names, the score and the match itself. On a projector the match has the whole height.
void draw_playback(Playback& playback, const std::vector<Look>& looks, ui::Rect area, bool on_projector);

/// The time between frames, at a speed that the host chooses.
class PlaybackClock {
 public:
  /// Call it once a frame: the seconds since the last call, 0 while paused. It asks for the next frame.
  double tick(bool animated = true);
  double speed() const { return speeds[speed_index_]; }
  void change_speed(int steps);
  void draw_speed(float width);

  bool paused = false;

 private:
  static constexpr std::array<double, 8> speeds{0.25, 0.5, 1, 2, 4, 8, 16, 32};
  int speed_index_ = 2;
  double last_ms_ = 0;
};

}  // namespace palestra::page
