#include <algorithm>
#include <tuple>

#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// The seeds (from 0) down a bracket of `size`, so that the best meet last: 0 7 3 4 1 6 2 5.
std::vector<int> bracket_seeds(int size) {
  std::vector<int> seeds = {0};
  while (static_cast<int>(seeds.size()) < size) {
    std::vector<int> doubled;
    for (const int seed : seeds) {
      doubled.push_back(seed);
      doubled.push_back(static_cast<int>(seeds.size()) * 2 - 1 - seed);
    }
    seeds = std::move(doubled);
  }
  return seeds;
}

/// Seeded groups in which all play all, and then a knockout with a match for third place.
class Cup : public Schedule {
 public:
  Cup(int group_size, int meetings) : group_size_(group_size), meetings_(meetings) {}

  void extend(Draw& draw) override {
    if (groups_.empty()) draw_groups(draw);
    if (bracket_.empty()) {
      if (!draw.open().empty() || qualifiers_ < 2) return;
      seed_bracket(draw);
    }
    draw_knockout(draw);
  }

  void reconsider(Draw& draw) override {
    draw.take_back(1);
    *this = Cup(group_size_, meetings_);
  }

  int undrawn(const Draw& draw) const override {
    int matches = std::max(0, qualifiers_ >= 4 ? qualifiers_ : qualifiers_ - 1);
    for (const Match* match : draw.matches(group_matches_ + 1)) {
      if (match->seats.size() == 2) --matches;
    }
    return matches;
  }

  Ranking rank(const Draw& draw) const override {
    Ranking ranking{order_after_groups(draw), tally_up(draw.matches(), draw.entrant_count())};
    // Twice the last round reached, and one more for not having lost in it.
    std::vector<int> progress(draw.entrant_count());
    for (const Match* match : draw.matches(group_matches_ + 1)) {
      const int reached = 2 * match->round + (match->stage == Stage::final ? 2 : 0);
      for (const Seat& seat : match->seats) {
        progress[seat.entrant] = reached + (match->is_open() || match->winner() == seat.entrant ? 1 : 0);
        // A bye in the bracket is not a result.
        if (match->seats.size() == 1) ranking.tallies[seat.entrant].points -= match->points(seat);
      }
    }
    sort_by_merit(ranking.order, [&](int entrant) { return progress[entrant]; });
    return ranking;
  }

 private:
  static constexpr int nobody = -1;

  void draw_groups(Draw& draw) {
    const std::vector<int> field = draw.field();
    groups_ = deal_groups(field, group_size_);
    qualifiers_ =
        static_cast<int>(std::min(field.size(), groups_.size() * qualifiers_a_group(groups_.size())));
    for (int round = 0; round < circle_rounds(group_size_) * meetings_; ++round) {
      for (int group = 0; group < static_cast<int>(groups_.size()); ++group) {
        if (round >= circle_rounds(static_cast<int>(groups_[group].size())) * meetings_) continue;
        for (const std::vector<int>& pair : circle_pairs(groups_[group], round)) {
          draw.add({draw.next_number(), Stage::group, round + 1, group}, pair);
        }
      }
    }
    group_matches_ = draw.next_number() - 1;
  }

  /// Everybody, by place in the group; then by points and score difference a match; then by seeding.
  std::vector<int> order_after_groups(const Draw& draw) const {
    const std::vector<const Match*> matches = draw.matches(1, group_matches_);
    const std::vector<Tally> tallies = tally_up(matches, draw.entrant_count());
    std::vector<std::tuple<int, double, double>> merit(draw.entrant_count());
    std::vector<std::vector<const Match*>> by_group(groups_.size());
    for (const Match* match : matches) by_group[match->group].push_back(match);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const auto opponents = static_cast<double>(std::max<std::size_t>(1, groups_[group].size() - 1));
      int place = 0;
      for (const int entrant : rank_cup_group(groups_[group], by_group[group], tallies)) {
        merit[entrant] = {--place, tallies[entrant].points / opponents,
                          tallies[entrant].difference() / opponents};
      }
    }
    std::vector<int> order = draw.field();
    sort_by_merit(order, [&](int entrant) { return merit[entrant]; });
    return order;
  }

  void seed_bracket(const Draw& draw) {
    const std::vector<int> order = order_after_groups(draw);
    seed_of_.resize(draw.entrant_count());
    for (std::size_t seed = 0; seed < order.size(); ++seed) seed_of_[order[seed]] = static_cast<int>(seed);
    int size = 2;
    while (size < qualifiers_) size *= 2;
    for (const int seed : bracket_seeds(size)) bracket_.push_back(seed < qualifiers_ ? order[seed] : nobody);
    if (groups_.size() > 1) part_group_mates(draw.entrant_count());
  }

  /// Two from one group do not meet again at once: the lower swaps with the nearest seed of another tie.
  void part_group_mates(int entrant_count) {
    std::vector<std::size_t> group_of(entrant_count);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      for (const int entrant : groups_[group]) group_of[entrant] = group;
    }
    for (std::size_t lower = 1; lower < bracket_.size(); lower += 2) {
      if (bracket_[lower] == nobody || group_of[bracket_[lower]] != group_of[bracket_[lower - 1]]) continue;
      const auto gap = [&](std::size_t at) {
        return std::abs(seed_of_[bracket_[at]] - seed_of_[bracket_[lower]]);
      };
      std::size_t nearest = lower;
      for (std::size_t other = 1; other < bracket_.size(); other += 2) {
        if (other == lower || bracket_[other] == nobody) continue;
        if (nearest == lower || gap(other) < gap(nearest)) nearest = other;
      }
      std::swap(bracket_[lower], bracket_[nearest]);
    }
  }

  /// The better seed takes the first seat, and so goes through after a draw.
  const Match& draw_tie(Draw& draw, const Slot& slot, int a, int b) const {
    if (b == nobody) return draw.add(slot, {a});
    return draw.add(slot, seed_of_[a] < seed_of_[b] ? std::vector{a, b} : std::vector{b, a});
  }

  void draw_knockout(Draw& draw) const {
    std::vector<int> alive = bracket_;
    std::vector<int> beaten;
    int number = group_matches_ + 1;
    int round = 1;
    for (; alive.size() > 2; ++round) {
      std::vector<int> winners(alive.size() / 2, nobody);
      beaten.clear();
      for (int tie = 0; tie < static_cast<int>(winners.size()); ++tie, ++number) {
        const int a = alive[2 * tie];
        const int b = alive[2 * tie + 1];
        if (a == nobody || (b == nobody && round > 1)) continue;
        const Match& match = draw_tie(draw, {number, Stage::knockout, round, tie}, a, b);
        if (match.is_open()) continue;
        winners[tie] = match.winner();
        if (b != nobody) beaten.push_back(winners[tie] == a ? b : a);
      }
      alive = std::move(winners);
    }
    if (alive[0] == nobody || alive[1] == nobody) return;
    if (beaten.size() == 2) draw_tie(draw, {number++, Stage::third_place, round}, beaten[0], beaten[1]);
    draw_tie(draw, {number, Stage::final, round}, alive[0], alive[1]);
  }

  int group_size_;
  int meetings_;
  std::vector<std::vector<int>> groups_;
  int group_matches_ = 0;
  int qualifiers_ = 0;
  /// The first round from top to bottom, two entries a tie. Empty until the groups are over.
  std::vector<int> bracket_;
  std::vector<int> seed_of_;
};

}  // namespace

std::vector<int> rank_cup_group(const std::vector<int>& members, const std::vector<const Match*>& matches,
                                const std::vector<Tally>& tallies) {
  std::vector<int> order = rank_all_play_all(members, matches, tallies);
  std::stable_partition(order.begin(), order.end(), [&](int entrant) {
    return std::none_of(matches.begin(), matches.end(), [&](const Match* match) {
      const Seat* const seat = match->seat_of(entrant);
      return match->state == Match::State::walkover && seat != nullptr && seat->forfeit;
    });
  });
  return order;
}

std::unique_ptr<Schedule> make_cup(int group_size, int meetings) {
  return std::make_unique<Cup>(group_size, meetings);
}

}  // namespace palestra::league
