#include "core/league/schedule.hpp"

#include <algorithm>

namespace palestra::league {

std::vector<std::vector<int>> deal_groups(const std::vector<int>& entrants, int most_in_a_group) {
  const std::size_t count = (entrants.size() + most_in_a_group - 1) / most_in_a_group;
  std::vector<std::vector<int>> groups(count);
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    const bool forwards = i / count % 2 == 0;
    groups[forwards ? i % count : count - 1 - i % count].push_back(entrants[i]);
  }
  return groups;
}

std::vector<std::vector<int>> circle_pairs(const std::vector<int>& entrants, int round) {
  const int count = static_cast<int>(entrants.size());
  const int circle = circle_rounds(count);
  // Counting down keeps the meeting of the two top seeds for the last round.
  const int turn = circle - 1 - round % circle;
  const bool return_leg = round / circle % 2 == 1;
  std::vector<std::vector<int>> pairs;
  const auto add = [&](int a, int b, bool swapped) {
    if (swapped != return_leg) std::swap(a, b);
    pairs.push_back({entrants[a], entrants[b]});
  };
  // In an even field the top seed stands outside the circle; in an odd one its opponent rests.
  const int first = count - circle;
  if (first == 1) add(0, 1 + turn, turn % 2 == 1);
  for (int step = 1; step <= circle / 2; ++step) {
    add(first + (turn + step) % circle, first + (turn + circle - step) % circle, step % 2 == 1);
  }
  return pairs;
}

std::vector<Tally> tally_without_walkovers(const Draw& draw) {
  return tally_up(draw.played(), draw.entrant_count());
}

void move_withdrawn_last(std::vector<int>& order, const Draw& draw) {
  std::stable_partition(order.begin(), order.end(), [&](int entrant) { return !draw.is_withdrawn(entrant); });
}

}  // namespace palestra::league
