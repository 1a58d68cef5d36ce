#include <algorithm>

#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// Newcomers climb in order of entry, from the bottom rung until they fail to win.
///
/// The rungs that a climber has passed can no longer change under it, so the next newcomer may start on them
/// at once. That lets matches run side by side, with the very results of one climb after another.
class Ladder : public Schedule {
 public:
  void extend(Draw& draw) override {
    for (bool settled = true; settled;) {
      while (next_newcomer_ < draw.entrant_count() && climbers_.size() < max_climbers) {
        climbers_.push_back({.entrant = next_newcomer_++});
      }
      settled = advance_climbers(draw);
    }
  }

  void reconsider(Draw& draw) override {
    draw.take_back(1);
    *this = Ladder();
  }

  int undrawn(const Draw& draw) const override {
    // Among entrants in no order a newcomer passes half of the rungs. The climbs so far correct that.
    const double share = (challenges_ + 5.0) / (rungs_faced_ + 10.0);
    double matches = 0;
    for (const Climber& climber : climbers_) {
      if (!draw.is_withdrawn(climber.entrant)) matches += share * (climber.entrant - climber.wins);
    }
    for (int entrant = next_newcomer_; entrant < draw.entrant_count(); ++entrant) matches += share * entrant;
    return std::max(0, static_cast<int>(matches) - static_cast<int>(draw.open().size()));
  }

  Ranking rank(const Draw& draw) const override {
    std::vector<int> order = rungs_;
    for (const Climber& climber : climbers_) order.insert(order.begin() + climber.rung, climber.entrant);
    std::reverse(order.begin(), order.end());
    for (int entrant = next_newcomer_; entrant < draw.entrant_count(); ++entrant) order.push_back(entrant);
    move_withdrawn_last(order, draw);
    return {std::move(order), tally_without_walkovers(draw)};
  }

 private:
  static constexpr std::size_t max_climbers = 64;

  struct Climber {
    int entrant = 0;
    /// The index in `rungs_` of its next opponent.
    int rung = 0;
    int wins = 0;
  };

  /// Takes each climber as far as the results allow. Returns true as soon as one has found its rung.
  bool advance_climbers(Draw& draw) {
    int certain_rungs = static_cast<int>(rungs_.size());
    for (std::size_t index = 0; index < climbers_.size(); ++index) {
      Climber& climber = climbers_[index];
      bool beaten = false;
      while (climber.rung < certain_rungs && !beaten) {
        // Each newcomer has numbers set apart for a climb to the very top.
        const int number = climber.entrant * (climber.entrant - 1) / 2 + climber.wins + 1;
        const Match* match = draw.find(number);
        if (match == nullptr) {
          match =
              &draw.add({number, Stage::challenge, climber.entrant}, {rungs_[climber.rung], climber.entrant});
        }
        if (match->is_open()) break;
        beaten = match->winner() != climber.entrant;
        if (!beaten) {
          ++climber.rung;
          ++climber.wins;
        }
      }
      if (beaten || (index == 0 && climber.rung == certain_rungs)) {
        settle(index);
        return true;
      }
      certain_rungs = climber.rung;
      if (certain_rungs == 0) break;
    }
    return false;
  }

  void settle(std::size_t index) {
    const Climber climber = climbers_[index];
    rungs_.insert(rungs_.begin() + climber.rung, climber.entrant);
    for (std::size_t above = 0; above < index; ++above) ++climbers_[above].rung;
    climbers_.erase(climbers_.begin() + static_cast<std::ptrdiff_t>(index));
    challenges_ += std::min(climber.wins + 1, climber.entrant);
    rungs_faced_ += climber.entrant;
  }

  /// From the bottom up. An entrant that has withdrawn keeps its rung, and is passed by a walkover.
  std::vector<int> rungs_;
  /// In order of entry, so each is at or below the one before.
  std::vector<Climber> climbers_;
  int next_newcomer_ = 0;
  int challenges_ = 0;
  int rungs_faced_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_ladder() {
  return std::make_unique<Ladder>();
}

}  // namespace palestra::league
