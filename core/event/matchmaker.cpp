#include "core/event/matchmaker.hpp"

#include <algorithm>
#include <cmath>

namespace palestra::event {
namespace {

constexpr int most_rivals_remembered = 3;

double claim_of(const Candidate& candidate) {
  return (1 + candidate.waited_seconds) * candidate.rating.deviation;
}

}  // namespace

std::vector<int> next_practice(const std::vector<Candidate>& candidates, int seats) {
  const int size = std::min(seats, static_cast<int>(candidates.size()));
  if (size < 2) return {};
  std::vector<const Candidate*> ready;
  for (const Candidate& candidate : candidates) {
    if (candidate.ready) ready.push_back(&candidate);
  }
  std::stable_sort(ready.begin(), ready.end(),
                   [](const Candidate* a, const Candidate* b) { return claim_of(*a) > claim_of(*b); });

  // Enough must be left to fill the match.
  const int remembered = std::min(most_rivals_remembered, static_cast<int>(candidates.size()) - size);
  for (const Candidate* first : ready) {
    const std::vector<int>& met = first->recent_rivals;
    const auto avoided = met.end() - std::min<std::ptrdiff_t>(remembered, std::ssize(met));
    std::vector<const Candidate*> rivals = ready;
    std::erase_if(rivals, [&](const Candidate* other) {
      return other == first || std::count(avoided, met.end(), other->team) > 0;
    });
    if (std::ssize(rivals) + 1 < size) continue;
    const auto merit = [&](const Candidate* other) {
      return claim_of(*other) / (200 + std::abs(other->rating.elo - first->rating.elo));
    };
    std::stable_sort(rivals.begin(), rivals.end(),
                     [&](const Candidate* a, const Candidate* b) { return merit(a) > merit(b); });
    std::vector<int> teams{first->team};
    for (int i = 0; i + 1 < size; ++i) teams.push_back(rivals[i]->team);
    return teams;
  }
  return {};
}

}  // namespace palestra::event
