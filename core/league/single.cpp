#include <algorithm>
#include <tuple>

#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// One match among everybody, after as many rounds of heats as it takes to fit them into its seats.
class Single : public Schedule {
 public:
  explicit Single(int seats) : seats_(seats) {}

  void extend(Draw& draw) override {
    while (draw.open().empty()) {
      const std::vector<int> field = round_ == 0 ? draw.field() : qualifiers(draw);
      if (field.size() < 2) return;
      ++round_;
      first_of_round_ = draw.next_number();
      field_size_ = static_cast<int>(field.size());
      const Stage stage = field_size_ <= seats_ ? Stage::final : Stage::heat;
      int group = 0;
      for (const std::vector<int>& heat : deal_groups(field, seats_)) {
        draw.add({draw.next_number(), stage, round_, group++}, heat);
      }
    }
  }

  void reconsider(Draw& draw) override {
    draw.take_back(1);
    round_ = field_size_ = 0;
  }

  int undrawn(const Draw& /*draw*/) const override {
    int matches = 0;
    for (int size = field_size_; size > seats_;) {
      size = heats_for(size) * places_for(size);
      matches += std::min(heats_for(size), size / 2);
    }
    return matches;
  }

  Ranking rank(const Draw& draw) const override {
    Ranking ranking{draw.field(), tally_up(draw.matches(), draw.entrant_count())};
    std::vector<std::tuple<int, int, double>> merit(draw.entrant_count());
    for (const Match* match : draw.matches()) {
      for (const Seat& seat : match->seats) {
        merit[seat.entrant] = {match->round, match->is_open() ? -max_seats : -seat.place, seat.score};
      }
    }
    sort_by_merit(ranking.order, [&](int entrant) { return merit[entrant]; });
    return ranking;
  }

 private:
  int heats_for(int size) const { return (size + seats_ - 1) / seats_; }

  /// How many go through from each heat: enough to fill the final, but at most half of the smallest heat.
  int places_for(int size) const {
    const int heats = heats_for(size);
    return std::max(1, std::min(seats_ / heats, size / heats / 2));
  }

  /// In order of seeding.
  std::vector<int> qualifiers(const Draw& draw) const {
    std::vector<int> through;
    if (field_size_ <= seats_) return through;
    for (const Match* heat : draw.matches(first_of_round_)) {
      const std::vector<int> order = heat->finishing_order();
      through.insert(through.end(), order.begin(), order.begin() + places_for(field_size_));
    }
    std::sort(through.begin(), through.end());
    return through;
  }

  int seats_;
  int round_ = 0;
  int first_of_round_ = 1;
  int field_size_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_single(int seats) {
  return std::make_unique<Single>(seats);
}

}  // namespace palestra::league
