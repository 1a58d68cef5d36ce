#include <algorithm>
#include <cstdint>
#include <tuple>

#include "core/league/look_ahead.hpp"
#include "core/league/pairing.hpp"
#include "core/league/swiss_rounds.hpp"

namespace palestra::league {
namespace {

/// Each round is paired by the points so far.
class Swiss : public SwissRounds {
 public:
  Swiss(int rounds, bool looks_ahead) : SwissRounds(rounds), looks_ahead_(looks_ahead) {}

  void reconsider(Draw& draw) override {
    counted_ = 0;
    SwissRounds::reconsider(draw);
  }

 private:
  /// The opponent of whoever has the bye.
  static constexpr int bye = -1;

  int matches_for(int players) const override { return players / 2; }
  std::size_t pair_index(int a, int b) const { return a * points_.size() + b; }

  void count_finished_rounds(const Draw& draw) {
    if (counted_ == 0) {
      const auto count = static_cast<std::size_t>(draw.entrant_count());
      points_.assign(count, 0);
      byes_.assign(count, 0);
      meetings_.assign(count * count, 0);
    }
    for (const Match* match : draw.matches(counted_ + 1)) {
      for (const Seat& seat : match->seats) {
        points_[seat.entrant] += match->points(seat);
        if (!match->is_played()) ++byes_[seat.entrant];
      }
      if (!match->is_played()) continue;
      ++meetings_[pair_index(match->seats[0].entrant, match->seats[1].entrant)];
      ++meetings_[pair_index(match->seats[1].entrant, match->seats[0].entrant)];
    }
    counted_ = draw.next_number() - 1;
  }

  /// Best first, arranged so that neighbours make the ideal pairs: among those level on points the top half
  /// meets the bottom half, and an odd one out meets the best of the next group.
  std::vector<int> in_pairing_order(const Draw& draw) const {
    std::vector<int> ranked = present(draw);
    sort_by_merit(ranked, [&](int entrant) { return points_[entrant]; });
    std::vector<int> order;
    for (std::size_t start = 0, end = 0; start < ranked.size(); start = end) {
      while (end < ranked.size() && points_[ranked[end]] == points_[ranked[start]]) ++end;
      if (order.size() % 2 == 1) order.push_back(ranked[start++]);
      const std::size_t half = (end - start) / 2;
      for (std::size_t i = start; i < start + half; ++i) {
        order.push_back(ranked[i]);
        order.push_back(ranked[i + half]);
      }
      if ((end - start) % 2 == 1) order.push_back(ranked[end - 1]);
    }
    return order;
  }

  /// Pairs as many as can be who have not met; then, of the rest, those who have met once; and so on.
  std::vector<std::pair<int, int>> pair_up(std::vector<int> players, int most_meetings) const {
    int fewest_byes = INT32_MAX;
    for (const int player : players) {
      if (player != bye) fewest_byes = std::min(fewest_byes, byes_[player]);
    }
    std::vector<std::pair<int, int>> pairs;
    for (; players.size() > 1; ++most_meetings) {
      const std::vector<int> partner = pair_in_order(static_cast<int>(players.size()), [&](int i, int j) {
        const auto [a, b] = std::minmax(players[i], players[j]);
        return a == bye ? byes_[b] == fewest_byes : meetings_[pair_index(a, b)] <= most_meetings;
      });
      std::vector<int> rest;
      for (int i = 0; i < static_cast<int>(players.size()); ++i) {
        if (partner[i] == unpaired) rest.push_back(players[i]);
        if (partner[i] > i) pairs.emplace_back(players[i], players[partner[i]]);
      }
      players = std::move(rest);
    }
    return pairs;
  }

  int fewest_meetings(const std::vector<int>& players) const {
    int fewest = INT32_MAX;
    for (std::size_t i = 0; i < players.size() && fewest > 0; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        fewest = std::min<int>(fewest, meetings_[pair_index(players[i], players[j])]);
      }
    }
    return fewest;
  }

  /// The bye, if there is one, is the last pair.
  Pairs usual_pairs(std::vector<int> players) const {
    const int fewest = fewest_meetings(players);
    if (players.size() % 2 == 0) return pair_up(std::move(players), fewest);
    // Put first and facing the table upside down, the bye picks the lowest that leaves a pairing.
    std::vector<int> from_the_bottom = {bye};
    from_the_bottom.insert(from_the_bottom.end(), players.rbegin(), players.rend());
    const int resting = pair_up(std::move(from_the_bottom), fewest).front().second;
    std::erase(players, resting);
    Pairs pairs = pair_up(std::move(players), fewest);
    pairs.emplace_back(resting, bye);
    return pairs;
  }

  Pairs avoid_dead_end(std::vector<int> players, Pairs pairs) const {
    if (players.size() % 2 == 1) players.push_back(bye);
    std::vector<std::uint32_t> unmet(players.size());
    for (std::size_t i = 0; i < players.size(); ++i) {
      for (std::size_t j = 0; j < players.size(); ++j) {
        const auto [a, b] = std::minmax(players[i], players[j]);
        if (i != j && (a == bye ? byes_[b] : meetings_[pair_index(a, b)]) == 0) unmet[i] |= 1U << j;
      }
    }
    const auto place_of = [&](int player) {
      return static_cast<int>(std::find(players.begin(), players.end(), player) - players.begin());
    };
    for (auto& pair : pairs) pair = {place_of(pair.first), place_of(pair.second)};
    pairs = round_without_dead_end(unmet, pairs, rounds_left()).value_or(pairs);
    for (auto& pair : pairs) pair = {players[pair.first], players[pair.second]};
    std::stable_partition(pairs.begin(), pairs.end(), [](const auto& pair) { return pair.second != bye; });
    return pairs;
  }

  void draw_round(Draw& draw, int round) override {
    count_finished_rounds(draw);
    const std::vector<int> players = in_pairing_order(draw);
    Pairs pairs = usual_pairs(players);
    if (looks_ahead_ && players.size() <= max_look_ahead_players)
      pairs = avoid_dead_end(players, std::move(pairs));
    for (const auto& [higher, lower] : pairs) {
      std::vector<int> seats = round % 2 == 1 ? std::vector{higher, lower} : std::vector{lower, higher};
      std::erase(seats, bye);
      draw.add({draw.next_number(), Stage::round, round}, seats);
    }
  }

  bool looks_ahead_;

  // The totals of the matches up to number `counted_`.
  int counted_ = 0;
  std::vector<double> points_;
  std::vector<int> byes_;
  std::vector<std::uint16_t> meetings_;
};

}  // namespace

void SwissRounds::extend(Draw& draw) {
  while (draw.open().empty() && rounds_left() > 0 && present(draw).size() >= 2) {
    first_of_round_.push_back(draw.next_number());
    draw_round(draw, static_cast<int>(first_of_round_.size()));
  }
}

void SwissRounds::reconsider(Draw& draw) {
  if (first_of_round_.empty()) return;
  const std::vector<const Match*> last = draw.matches(first_of_round_.back());
  const auto begun = [](const Match* match) { return match->is_played() || match->voided > 0; };
  if (std::any_of(last.begin(), last.end(), begun)) return;
  draw.take_back(first_of_round_.back());
  first_of_round_.pop_back();
}

int SwissRounds::undrawn(const Draw& draw) const {
  return rounds_left() * matches_for(static_cast<int>(present(draw).size()));
}

Ranking SwissRounds::rank(const Draw& draw) const {
  Ranking ranking{draw.field(), tally_up(draw.matches(), draw.entrant_count())};
  const auto merit = [&](int entrant) {
    const Tally& tally = ranking.tallies[entrant];
    return std::tuple(tally.points, tally.buchholz, tally.difference());
  };
  sort_by_merit(ranking.order, merit);
  return ranking;
}

std::vector<int> SwissRounds::present(const Draw& draw) {
  std::vector<int> players = draw.field();
  std::erase_if(players, [&](int entrant) { return draw.is_withdrawn(entrant); });
  return players;
}

std::unique_ptr<Schedule> make_swiss(int rounds) {
  return std::make_unique<Swiss>(rounds, false);
}

std::unique_ptr<Schedule> make_swiss_that_looks_ahead(int rounds) {
  return std::make_unique<Swiss>(rounds, true);
}

}  // namespace palestra::league
