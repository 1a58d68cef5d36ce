#include "core/league/match.hpp"

#include <algorithm>

namespace palestra::league {
namespace {

bool placed_higher(const Seat& a, const Seat& b) {
  return a.place < b.place;
}

}  // namespace

const Seat* Match::seat_of(int entrant) const {
  for (const Seat& seat : seats) {
    if (seat.entrant == entrant) return &seat;
  }
  return nullptr;
}

int Match::player_count() const {
  return static_cast<int>(
      std::count_if(seats.begin(), seats.end(), [](const Seat& seat) { return !seat.forfeit; }));
}

bool Match::is_drawn() const {
  return std::count_if(seats.begin(), seats.end(), [](const Seat& seat) { return seat.place == 1; }) > 1;
}

double Match::points(const Seat& seat) const {
  if (stage == Stage::round && seats.size() > 2 && !seat.forfeit) {
    double beaten = -0.5;
    for (const Seat& other : seats)
      beaten += seat.place < other.place ? 1 : seat.place == other.place ? 0.5 : 0;
    return beaten / static_cast<double>(seats.size() - 1);
  }
  if (seat.place != 1 || seat.forfeit) return 0;
  return is_drawn() ? 0.5 : 1;
}

std::vector<int> Match::finishing_order() const {
  std::vector<Seat> sorted = seats;
  std::stable_sort(sorted.begin(), sorted.end(), placed_higher);
  std::vector<int> order;
  order.reserve(sorted.size());
  for (const Seat& seat : sorted) order.push_back(seat.entrant);
  return order;
}

int Match::winner() const {
  return std::min_element(seats.begin(), seats.end(), placed_higher)->entrant;
}

void place_by_score(std::vector<Seat>& seats) {
  for (Seat& seat : seats) {
    seat.place = 1;
    for (const Seat& other : seats) {
      if (!other.forfeit && (seat.forfeit || other.score > seat.score)) ++seat.place;
    }
  }
}

bool same_entrants(const std::vector<Seat>& a, const std::vector<Seat>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const Seat& one, const Seat& other) { return one.entrant == other.entrant; });
}

}  // namespace palestra::league
