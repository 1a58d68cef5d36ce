#include <tuple>

#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// The first entrant starts on the hill, the others challenge in order of entry, and the winner stays on.
class Hill : public Schedule {
 public:
  void extend(Draw& draw) override {
    for (; challenger_ < draw.entrant_count(); ++challenger_) {
      const Match& match = draw.add({challenger_, Stage::challenge, challenger_}, {holder_, challenger_});
      if (match.is_open()) return;
      holder_ = match.winner();
    }
  }

  void reconsider(Draw& draw) override {
    draw.take_back(1);
    *this = Hill();
  }

  int undrawn(const Draw& draw) const override {
    int matches = 0;
    for (int entrant = challenger_ + 1; entrant < draw.entrant_count(); ++entrant) {
      if (!draw.is_withdrawn(entrant)) ++matches;
    }
    return matches;
  }

  Ranking rank(const Draw& draw) const override {
    Ranking ranking{draw.field(), tally_without_walkovers(draw)};
    const auto merit = [&](int entrant) {
      const Tally& tally = ranking.tallies[entrant];
      return std::tuple(entrant == holder_, tally.points, tally.played > 0, tally.difference());
    };
    sort_by_merit(ranking.order, merit);
    move_withdrawn_last(ranking.order, draw);
    return ranking;
  }

 private:
  int holder_ = 0;
  int challenger_ = 1;
};

}  // namespace

std::unique_ptr<Schedule> make_hill() {
  return std::make_unique<Hill>();
}

}  // namespace palestra::league
