#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "wasm/league/contest.hpp"

namespace palestra::page {

/// A recorded match, played back part by part: the games of Nibbles, or the rounds of Darwin.
class Playback {
 public:
  virtual ~Playback() = default;

  /// Moves on by that much time at the ordinary pace.
  virtual void advance(double seconds) = 0;
  virtual void draw(ui::Rect area) = 0;
  virtual bool over() const = 0;

  /// From 0.
  virtual int part() const = 0;
  virtual void go_to(int part) = 0;
  /// For each part: "Game 2", and how it ended.
  struct Part {
    std::string name;
    std::string ending;
    /// What it adds to each player's score.
    std::vector<double> scores;
  };
  const std::vector<Part>& parts() const { return parts_; }
  /// Whether the part in view has reached its end.
  virtual bool part_is_over() const = 0;
  /// Where the part in view has got to: "Turn 57".
  virtual std::string moment() const = 0;
  /// Shows the part in view in its game's own screen, which can look into it.
  virtual void open_in_viewer() const = 0;

  /// By player, over the parts that have been seen to their end.
  std::vector<double> scores_so_far() const;
  std::string caption() const;

 protected:
  std::vector<Part> parts_;
};

/// Null for a match that was decided by forfeit. Throws InputError if its record is malformed.
std::unique_ptr<Playback> make_playback(const Contest& contest, const league::Match& match);
std::unique_ptr<Playback> make_nibbles_playback(const Contest& contest, const league::Match& match,
                                                std::vector<Look> looks);
std::unique_ptr<Playback> make_darwin_playback(const Contest& contest, const league::Match& match,
                                               std::vector<Look> looks);

/// The looks of those who played a match, in the order of their seats.
std::vector<Look> players_looks(const Contest& contest, const league::Match& match);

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
