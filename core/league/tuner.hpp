#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/common/random.hpp"

namespace palestra::league {

constexpr std::size_t max_parameters = 16;

struct Parameter {
  std::string name;
  double low = 0;
  double high = 1;
  double start = 0.5;
  bool whole = false;
};

/// Finds the values with which a bot scores best, from noisy games, by Coulom's confident local optimisation.
///
/// It fits a quadratic to the scores so far, and gives less weight to the places that are confidently worse
/// than the mean; then it fits again, until the weights settle. New values are drawn in proportion to those
/// weights. So the search narrows just as fast as the evidence allows, and unlike SPSA it has no step sizes
/// to get right.
class Tuner {
 public:
  using Values = std::vector<double>;

  Tuner(std::vector<Parameter> parameters, Seed seed);

  /// The values to try next. How many depends only on the samples so far, so they can be played in any number
  /// of jobs.
  std::vector<Values> next_batch() const;
  /// `score` is from 0 to 1. Scores are compared only among samples that met the same rival.
  void add(const Values& values, int rival, double score);

  std::size_t sample_count() const { return samples_.size(); }
  Values best() const;

 private:
  struct Sample {
    /// Each value on a scale from -1 to 1.
    std::vector<double> place;
    int rival = 0;
    double score = 0;
  };
  /// The least of these quadratics is the log of a place's weight.
  struct Weighting {
    std::vector<std::vector<double>> quadratics;
    /// By sample.
    std::vector<double> weights;
  };

  Weighting weigh() const;
  double log_weight(const Weighting& weighting, const std::vector<double>& place) const;
  std::vector<double> centre(const Weighting& weighting) const;
  std::vector<double> place_of(const Values& values) const;
  Values values_at(const std::vector<double>& place) const;

  std::vector<Parameter> parameters_;
  Seed seed_;
  std::vector<double> start_;
  std::vector<Sample> samples_;
};

}  // namespace palestra::league
