#pragma once

#include <vector>

#include "core/league/league.hpp"
#include "core/league/ratings.hpp"

namespace palestra::league {

struct Row {
  int entrant = 0;
  Tally tally;
  Rating rating;
  double running_elo = mean_elo;
};

/// Every entrant, best first by the format's rule. Running Elo takes the matches in order of number, so that
/// it does not depend on which finished first.
std::vector<Row> standings(const League& league);
/// The same with ratings that were fitted earlier, for a table that is drawn after every match.
std::vector<Row> standings(const League& league, const std::vector<Rating>& ratings);

/// One group of a cup, best first, over the group's matches alone. It has no ratings.
struct Group {
  std::vector<Row> rows;
  std::vector<const Match*> matches;
};
std::vector<Group> cup_groups(const League& league);

/// Two entrants' matches against each other, seen from the first.
struct Encounter {
  double scored = 0;
  double conceded = 0;
  /// Matches won less matches lost.
  int balance = 0;
  std::vector<int> numbers;
};
/// One row of the cross table: `entrant` against each entrant, over `matches`.
std::vector<Encounter> encounters_of(int entrant, const std::vector<const Match*>& matches,
                                     int entrant_count);

/// The matches that people see: played or open, and a cup's or Swiss's byes and walkovers. With an `entrant`
/// of 0 or more, only its own.
std::vector<const Match*> listed_matches(const League& league, int entrant = -1);

/// How many entrants the knockout round of a cup's match has room for: 4 for a semi-final.
int knockout_size(const Draw& draw, const Match& match);

}  // namespace palestra::league
