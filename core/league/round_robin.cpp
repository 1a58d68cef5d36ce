#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// Every pair meets. The founders play in rounds; each newcomer then has a round of its own.
class RoundRobin : public Schedule {
 public:
  explicit RoundRobin(int meetings) : meetings_(meetings) {}

  void extend(Draw& draw) override {
    if (drawn_for_ == 0) draw_founders(draw);
    for (; drawn_for_ < draw.entrant_count(); ++drawn_for_) draw_newcomer(draw, drawn_for_);
  }

  // No pairing hangs on a result.
  void reconsider(Draw& /*draw*/) override {}

  int undrawn(const Draw& /*draw*/) const override { return 0; }

  Ranking rank(const Draw& draw) const override {
    // Not everybody can meet an entrant that has withdrawn, so nobody gets points from it.
    std::vector<const Match*> matches = draw.played();
    std::vector<Tally> tallies = tally_up(matches, draw.entrant_count());
    std::erase_if(matches, [&](const Match* match) {
      const bool annulled =
          draw.is_withdrawn(match->seats[0].entrant) || draw.is_withdrawn(match->seats[1].entrant);
      for (const Seat& seat : match->seats) {
        if (annulled && !draw.is_withdrawn(seat.entrant)) tallies[seat.entrant].points -= match->points(seat);
      }
      return annulled;
    });
    std::vector<int> order = rank_all_play_all(draw.field(), matches, tallies);
    move_withdrawn_last(order, draw);
    return {std::move(order), std::move(tallies)};
  }

 private:
  void draw_founders(Draw& draw) {
    const std::vector<int> field = draw.field();
    drawn_for_ = draw.entrant_count();
    for (; rounds_ < circle_rounds(static_cast<int>(field.size())) * meetings_; ++rounds_) {
      for (const std::vector<int>& pair : circle_pairs(field, rounds_)) {
        draw.add({draw.next_number(), Stage::round, rounds_ + 1}, pair);
      }
    }
  }

  void draw_newcomer(Draw& draw, int newcomer) {
    ++rounds_;
    for (int meeting = 0; meeting < meetings_; ++meeting) {
      for (int other = 0; other < newcomer; ++other) {
        if (draw.is_withdrawn(other)) continue;
        draw.add({draw.next_number(), Stage::round, rounds_},
                 (other + meeting) % 2 == 0 ? std::vector{other, newcomer} : std::vector{newcomer, other});
      }
    }
  }

  int meetings_;
  int drawn_for_ = 0;
  int rounds_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_round_robin(int meetings) {
  return std::make_unique<RoundRobin>(meetings);
}

}  // namespace palestra::league
