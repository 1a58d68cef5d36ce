#include "core/league/tally.hpp"

#include <cmath>
#include <tuple>

namespace palestra::league {

double rounded_points(double points) {
  return std::round(points * 1e6) / 1e6;
}

std::vector<Tally> tally_up(const std::vector<const Match*>& matches, int entrant_count) {
  std::vector<Tally> tallies(entrant_count);
  for (const Match* match : matches) {
    if (match->is_open()) continue;
    double total_score = 0;
    for (const Seat& seat : match->seats) total_score += seat.score;
    for (const Seat& seat : match->seats) {
      Tally& tally = tallies[seat.entrant];
      const double points = match->points(seat);
      tally.points += points;
      if (!match->is_played()) {
        if (points > 0) ++tally.byes;
        continue;
      }
      ++tally.played;
      ++(seat.place != 1 || seat.forfeit ? tally.lost : match->is_drawn() ? tally.drawn : tally.won);
      for (std::size_t way = 0; way < fault_names.size(); ++way) tally.faults[way] += seat.faults[way];
      tally.scored += seat.score;
      tally.conceded += (total_score - seat.score) / static_cast<double>(match->seats.size() - 1);
    }
  }
  for (const Match* match : matches) {
    if (!match->is_played()) continue;
    double total_points = 0;
    for (const Seat& seat : match->seats) total_points += tallies[seat.entrant].points;
    for (const Seat& seat : match->seats) {
      tallies[seat.entrant].buchholz += total_points - tallies[seat.entrant].points;
    }
  }
  for (Tally& tally : tallies) {
    tally.points = rounded_points(tally.points);
    tally.buchholz = rounded_points(tally.buchholz);
  }
  return tallies;
}

std::vector<int> rank_all_play_all(std::vector<int> members, const std::vector<const Match*>& matches,
                                   const std::vector<Tally>& tallies) {
  std::vector<double> among_level(tallies.size());
  for (const Match* match : matches) {
    if (tallies[match->seats[0].entrant].points != tallies[match->seats[1].entrant].points) continue;
    for (const Seat& seat : match->seats) among_level[seat.entrant] += match->points(seat);
  }
  const auto merit = [&](int entrant) {
    return std::tuple(tallies[entrant].points, among_level[entrant], tallies[entrant].difference());
  };
  sort_by_merit(members, merit);
  return members;
}

}  // namespace palestra::league
