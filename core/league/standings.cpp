#include "core/league/standings.hpp"

namespace palestra::league {

std::vector<Row> standings(const League& league) {
  const Draw& draw = league.draw();
  return standings(league, fit_ratings(draw.played(), draw.entrant_count(), league.settings().rate_by));
}

std::vector<Row> standings(const League& league, const std::vector<Rating>& ratings) {
  const int count = league.draw().entrant_count();
  Ranking ranking = league.rank();
  std::vector<bool> ranked(count);
  for (const int entrant : ranking.order) ranked[entrant] = true;
  for (int entrant = 0; entrant < count; ++entrant) {
    if (!ranked[entrant]) ranking.order.push_back(entrant);
  }
  RunningElo running(count);
  for (const Match* match : league.draw().played()) running.add(*match);
  std::vector<Row> rows;
  rows.reserve(count);
  for (const int entrant : ranking.order) {
    rows.push_back({entrant, ranking.tallies[entrant], ratings.at(entrant), running[entrant]});
  }
  return rows;
}

std::vector<Group> cup_groups(const League& league) {
  if (league.settings().format != Format::cup) return {};
  const Draw& draw = league.draw();
  const std::vector<std::vector<int>> members = deal_groups(draw.field(), league.settings().group_size);
  std::vector<const Match*> matches = draw.matches();
  std::erase_if(matches, [](const Match* match) { return match->stage != Stage::group; });
  const std::vector<Tally> tallies = tally_up(matches, draw.entrant_count());
  std::vector<Group> groups(members.size());
  for (const Match* match : matches) groups[match->group].matches.push_back(match);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const int entrant : rank_cup_group(members[group], groups[group].matches, tallies)) {
      groups[group].rows.push_back({entrant, tallies[entrant]});
    }
  }
  return groups;
}

std::vector<Encounter> encounters_of(int entrant, const std::vector<const Match*>& matches,
                                     int entrant_count) {
  std::vector<Encounter> row(entrant_count);
  for (const Match* match : matches) {
    const Seat* const own = match->is_played() ? match->seat_of(entrant) : nullptr;
    if (own == nullptr) continue;
    for (const Seat& other : match->seats) {
      if (&other == own) continue;
      Encounter& encounter = row[other.entrant];
      encounter.scored += own->score;
      encounter.conceded += other.score;
      encounter.balance += (own->place < other.place ? 1 : 0) - (own->place > other.place ? 1 : 0);
      encounter.numbers.push_back(match->number);
    }
  }
  return row;
}

std::vector<const Match*> listed_matches(const League& league, int entrant) {
  const bool with_walkovers = !is_open_ended(league.settings().format);
  std::vector<const Match*> matches = league.draw().matches();
  std::erase_if(matches, [&](const Match* match) {
    return (match->state == Match::State::walkover && !with_walkovers) ||
           (entrant >= 0 && match->seat_of(entrant) == nullptr);
  });
  return matches;
}

int knockout_size(const Draw& draw, const Match& match) {
  // The first round is drawn whole, byes included, and each later one is half as large.
  int first = match.number - match.group;
  int size = 0;
  while (first > 1 && (draw.find(first - 1) == nullptr || draw.find(first - 1)->stage != Stage::group))
    --first;
  for (const Match* tie = draw.find(first); tie != nullptr && tie->round == 1; tie = draw.find(++first))
    size += 2;
  return size >> (match.round - 1);
}

}  // namespace palestra::league
