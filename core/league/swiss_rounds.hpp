#pragma once

#include <vector>

#include "core/league/schedule.hpp"

namespace palestra::league {

/// A set number of rounds, each drawn once the last is over. How a round is drawn is left open.
class SwissRounds : public Schedule {
 public:
  explicit SwissRounds(int rounds) : rounds_(rounds) {}

  void extend(Draw& draw) override;
  /// Rounds that have begun stand. One that has not is drawn again.
  void reconsider(Draw& draw) override;
  int undrawn(const Draw& draw) const override;
  Ranking rank(const Draw& draw) const override;

 protected:
  /// Two or more entrants are present. Rounds count from 1.
  virtual void draw_round(Draw& draw, int round) = 0;
  virtual int matches_for(int players) const = 0;

  static std::vector<int> present(const Draw& draw);
  int rounds_left() const { return rounds_ - static_cast<int>(first_of_round_.size()); }

 private:
  int rounds_;
  std::vector<int> first_of_round_;
};

}  // namespace palestra::league
