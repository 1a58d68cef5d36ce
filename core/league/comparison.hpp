#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/common/json.hpp"

namespace palestra::league {

/// Elo differences are reported within this, so that a clean sweep gives a number.
constexpr double max_elo_difference = 1200;
/// Both error rates of the sequential test.
constexpr double sprt_error_rate = 0.05;

constexpr int usual_comparison_games = 100;
constexpr int usual_sprt_games = 20'000;
constexpr int max_comparison_games = 1'000'000;

/// Is A `elo1` stronger than B, or only `elo0`?
struct Sprt {
  double elo0 = 0;
  double elo1 = 50;
};

enum class Finding { stronger, weaker, inconclusive, h0, h1 };
constexpr std::array<std::string_view, 5> finding_names{"stronger", "weaker", "inconclusive", "H0", "H1"};

/// A against B, in pairs of games with the same start and the seats swapped.
///
/// The two games of a pair are not independent, so the unit is the pair, with its five possible scores. The
/// interval and the test both use the likelihood of those five, which stays sound when one side wins every
/// game.
class Comparison {
 public:
  explicit Comparison(std::optional<Sprt> sprt = std::nullopt) : sprt_(sprt) {}

  /// A's half-points in each game: 2 for a win, 1 for a draw, 0 for a loss.
  void add_pair(int first, int second);

  std::int64_t games() const { return outcomes_[0] + outcomes_[1] + outcomes_[2]; }
  /// A's losses, draws and wins.
  const std::array<std::int64_t, 3>& outcomes() const { return outcomes_; }
  const std::optional<Sprt>& sprt() const { return sprt_; }

  /// How much stronger A is.
  double elo() const;
  /// The 95% interval.
  std::array<double, 2> interval() const;
  /// For a sequential test: the log of how much likelier the games are under H1 than under H0.
  double log_likelihood_ratio() const;
  /// The test ends when that ratio passes this, or its negative.
  static double sprt_bound();

  /// Without a test, whether the interval lies on one side of 0.
  Finding finding() const;
  /// Whether a sequential test has its answer.
  bool decided() const { return sprt_ && finding() != Finding::inconclusive; }

  /// {"games", "elo", "interval", "verdict", "won", "drawn", "lost", "pairs", "sprt"}
  Json to_json() const;

 private:
  double mean_score() const;
  double log_likelihood(double elo) const;

  std::optional<Sprt> sprt_;
  std::array<std::int64_t, 3> outcomes_{};
  /// By A's half-points in the pair.
  std::array<std::int64_t, 5> pairs_{};
};

}  // namespace palestra::league
