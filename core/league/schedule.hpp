#pragma once

#include <memory>
#include <vector>

#include "core/league/draw.hpp"
#include "core/league/settings.hpp"
#include "core/league/tally.hpp"

namespace palestra::league {

struct Ranking {
  /// Entrants, best first. It may leave out those who never played.
  std::vector<int> order;
  /// By entrant.
  std::vector<Tally> tallies;
};

/// A format's rules: who meets whom, and who ranks above whom.
///
/// A journal holds results but no pairings, so what a schedule draws is part of the journal's version: it
/// must never change. Nor may it depend on the order in which open matches finish.
class Schedule {
 public:
  virtual ~Schedule() = default;

  /// Draws every match whose entrants are known by now. It is called after each event.
  virtual void extend(Draw& draw) = 0;
  /// Takes back whatever a void or a withdrawal puts in doubt. `extend` follows.
  virtual void reconsider(Draw& draw) = 0;
  /// How many matches are still to be drawn. It is a guess where that hangs on results.
  virtual int undrawn(const Draw& draw) const = 0;
  virtual Ranking rank(const Draw& draw) const = 0;
};

std::unique_ptr<Schedule> make_single(int seats);
std::unique_ptr<Schedule> make_round_robin(int meetings);
std::unique_ptr<Schedule> make_swiss(int rounds);
/// A small Swiss can pair itself into a corner, where a later round must have a rematch. This one avoids
/// that.
std::unique_ptr<Schedule> make_swiss_that_looks_ahead(int rounds);
/// These seat more than two a match.
std::unique_ptr<Schedule> make_wide_round_robin(int meetings, int seats);
std::unique_ptr<Schedule> make_wide_swiss(int rounds, int seats);
std::unique_ptr<Schedule> make_ladder();
std::unique_ptr<Schedule> make_hill();
std::unique_ptr<Schedule> make_cup(int group_size, int meetings);

/// Deals entrants into groups to and fro (A B C C B A A ...), which balances both size and seeding.
std::vector<std::vector<int>> deal_groups(const std::vector<int>& entrants, int most_in_a_group);

/// How many go through from each group of a cup. A lone group sends four, so that there is a third place to
/// play for.
constexpr std::size_t qualifiers_a_group(std::size_t groups) {
  return groups == 1 ? 4 : 2;
}

/// The rounds that it takes `count` entrants to meet each other once.
constexpr int circle_rounds(int count) {
  return count < 2 ? 0 : count - 1 + count % 2;
}
/// The pairs of a round (from 0) by the circle method. Later rounds repeat it with the seats swapped.
std::vector<std::vector<int>> circle_pairs(const std::vector<int>& entrants, int round);

/// As rank_all_play_all, but an entrant that withdrew with matches of the group unplayed comes last.
std::vector<int> rank_cup_group(const std::vector<int>& members, const std::vector<const Match*>& matches,
                                const std::vector<Tally>& tallies);

/// In a league that lives for years, passing an entrant that has retired earns nothing...
std::vector<Tally> tally_without_walkovers(const Draw& draw);
/// ...and the top places go to those who are still in it.
void move_withdrawn_last(std::vector<int>& order, const Draw& draw);

}  // namespace palestra::league
