#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/league/league.hpp"

// A comparison or a gauntlet, as a league. Its first one or two entrants are measured, and the others are
// their rivals. Each match is a pair of games, and each round is one such pair against every rival, all on
// one seed.
namespace palestra::league {

/// What the matches of such a league say. With one contender it is how much stronger that is than its rivals.
/// With two it is how much stronger the first is than the second, judged by how each did against the rivals.
class Measurement {
 public:
  Measurement(const ComparisonPlan& plan, int rivals);

  /// Takes a round's matches against one rival, by contender.
  void add(int rival, const std::array<const Match*, 2>& matches);

  /// One contender against one rival, and against all.
  const Comparison& against(int contender, int rival) const { return by_rival_[rival][contender]; }
  const Comparison& total(int contender) const { return totals_[contender]; }

  std::int64_t games() const { return totals_[0].games() + totals_[1].games(); }
  double elo() const;
  /// The 95% interval.
  std::array<double, 2> interval() const;
  Finding finding() const;
  bool decided() const { return plan_.sprt && finding() != Finding::inconclusive; }

  /// {"games", "elo", "interval", "verdict", ...}, as Comparison's. The counts of games are the first
  /// contender's.
  Json to_json() const;

 private:
  /// Of the contenders' scores, from 0 to 1, in the pairs against one rival.
  struct Sums {
    void add(double weight, double first, double second);

    double count = 0;
    double a = 0;
    double b = 0;
    double aa = 0;
    double bb = 0;
    double ab = 0;
  };

  /// With two contenders: how the games sit with a supposed lead of the first.
  struct Balance {
    /// How often the first won where the second lost, and the other way round.
    double ahead = 0;
    double behind = 0;
    /// How far `ahead` is above what that lead would give.
    double excess = 0;
    double variance = 0;
  };

  Balance balance_at(double lead) const;
  double log_likelihood_ratio() const;

  ComparisonPlan plan_;
  std::vector<std::array<Comparison, 2>> by_rival_;
  std::array<Comparison, 2> totals_;
  std::vector<Sums> sums_;
};

/// Over what has been played. A sequential test takes only whole rounds, and only in order.
Measurement measure(const League& league);

std::unique_ptr<Schedule> make_comparison(const ComparisonPlan& plan);

}  // namespace palestra::league
