// A round-robin and a Swiss for games that seat more than two a match.
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <tuple>

#include "core/league/swiss_rounds.hpp"

namespace palestra::league {
namespace {

std::vector<int> still_present(const Draw& draw, int entrants_below) {
  std::vector<int> players = draw.field();
  std::erase_if(players,
                [&](int entrant) { return entrant >= entrants_below || draw.is_withdrawn(entrant); });
  return players;
}

/// Sets of places round a circle of `count`, such that every distance between two places is within some set.
/// Turning each set to every position makes matches in which all pairs meet, and all play equally often.
std::vector<std::vector<int>> covering_patterns(int count, int seats) {
  const auto distance = [count](int a, int b) { return std::min(std::abs(a - b), count - std::abs(a - b)); };
  std::vector<int> uses(count / 2 + 1);
  std::vector<std::vector<int>> patterns;
  while (std::count(uses.begin() + 1, uses.end(), 0) > 0) {
    std::vector<int> pattern{0};
    while (std::ssize(pattern) < seats) {
      std::tuple<int, int, int> best{INT32_MAX, 0, 0};
      for (int place = 1; place < count; ++place) {
        if (std::count(pattern.begin(), pattern.end(), place) > 0) continue;
        int repeats = 0;
        int earlier_uses = 0;
        for (const int other : pattern) {
          earlier_uses += uses[distance(place, other)];
          repeats += uses[distance(place, other)]++ > 0 ? 1 : 0;
        }
        for (const int other : pattern) --uses[distance(place, other)];
        best = std::min(best, {repeats, earlier_uses, place});
      }
      for (const int other : pattern) ++uses[distance(std::get<2>(best), other)];
      pattern.push_back(std::get<2>(best));
    }
    patterns.push_back(std::move(pattern));
  }
  return patterns;
}

class WideRoundRobin : public Schedule {
 public:
  WideRoundRobin(int meetings, int seats) : meetings_(meetings), seats_(seats) {}

  void extend(Draw& draw) override {
    if (drawn_for_ == 0) draw_founders(draw);
    for (; drawn_for_ < draw.entrant_count(); ++drawn_for_) draw_newcomer(draw, drawn_for_);
  }

  // No match hangs on a result.
  void reconsider(Draw& /*draw*/) override {}

  int undrawn(const Draw& /*draw*/) const override { return 0; }

  /// By points a match, since newcomers make the numbers of matches differ.
  Ranking rank(const Draw& draw) const override {
    Ranking ranking{draw.field(), tally_without_walkovers(draw)};
    sort_by_merit(ranking.order, [&](int entrant) {
      const Tally& tally = ranking.tallies[entrant];
      const double played = std::max(1, tally.played);
      return std::tuple(rounded_points(tally.points / played), tally.difference() / played);
    });
    move_withdrawn_last(ranking.order, draw);
    return ranking;
  }

 private:
  void draw_founders(Draw& draw) {
    std::vector<int> field = draw.field();
    const int count = drawn_for_ = draw.entrant_count();
    const std::vector<std::vector<int>> patterns =
        count <= seats_ ? std::vector(1, field) : covering_patterns(count, seats_);
    for (int meeting = 0; meeting < meetings_; ++meeting) {
      for (const std::vector<int>& pattern : patterns) {
        ++rounds_;
        for (int turn = 0; turn < (count <= seats_ ? 1 : count); ++turn) {
          std::vector<int> players = pattern;
          for (int& player : players) player = field[(player + turn) % count];
          draw.add({draw.next_number(), Stage::round, rounds_}, players);
        }
      }
      // Some pairs meet more often than others, so it should not be the same ones each time.
      Random(meeting).shuffle(field);
    }
  }

  void draw_newcomer(Draw& draw, int newcomer) {
    ++rounds_;
    const std::vector<int> others = still_present(draw, newcomer);
    const std::size_t rivals = std::min<std::size_t>(seats_ - 1, others.size());
    for (std::size_t met = 0; met < others.size() * meetings_;) {
      std::vector<int> players{newcomer};
      while (players.size() <= rivals) players.push_back(others[met++ % others.size()]);
      draw.add({draw.next_number(), Stage::round, rounds_}, players);
    }
  }

  int meetings_;
  int seats_;
  int drawn_for_ = 0;
  int rounds_ = 0;
};

/// In each round everybody plays once, with those who are near it in points and whom it has met least.
class WideSwiss : public SwissRounds {
 public:
  WideSwiss(int rounds, int seats) : SwissRounds(rounds), seats_(seats) {}

 private:
  int matches_for(int players) const override { return players < 2 ? 0 : (players + seats_ - 1) / seats_; }

  void draw_round(Draw& draw, int round) override {
    const std::size_t count = draw.entrant_count();
    std::vector<std::uint16_t> meetings(count * count);
    for (const Match* match : draw.played()) {
      for (const Seat& a : match->seats) {
        for (const Seat& b : match->seats) ++meetings[a.entrant * count + b.entrant];
      }
    }
    std::vector<int> waiting = rank(draw).order;
    std::erase_if(waiting, [&](int entrant) { return draw.is_withdrawn(entrant); });
    for (int left = matches_for(static_cast<int>(waiting.size())); left > 0; --left) {
      // Matches differ in size by one at most.
      const std::size_t size = (waiting.size() + left - 1) / left;
      std::vector<int> players;
      const auto times_met = [&](int entrant) {
        return std::accumulate(players.begin(), players.end(), 0,
                               [&](int sum, int other) { return sum + meetings[entrant * count + other]; });
      };
      while (players.size() < size) {
        const auto near_end = waiting.begin() + std::min<std::ptrdiff_t>(2 * seats_, std::ssize(waiting));
        const auto next = std::min_element(waiting.begin(), near_end,
                                           [&](int a, int b) { return times_met(a) < times_met(b); });
        players.push_back(*next);
        waiting.erase(next);
      }
      draw.add({draw.next_number(), Stage::round, round}, players);
    }
  }

  int seats_;
};

}  // namespace

std::unique_ptr<Schedule> make_wide_round_robin(int meetings, int seats) {
  return std::make_unique<WideRoundRobin>(meetings, seats);
}

std::unique_ptr<Schedule> make_wide_swiss(int rounds, int seats) {
  return std::make_unique<WideSwiss>(rounds, seats);
}

}  // namespace palestra::league
