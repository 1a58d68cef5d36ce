#pragma once

#include <string>
#include <vector>

#include "wasm/ui/theme.hpp"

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

 protected:
  std::vector<Part> parts_;
};

}  // namespace palestra::page
