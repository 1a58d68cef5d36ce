#include "core/league/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/common/maths.hpp"

namespace palestra::league {
namespace {

using Numbers = std::vector<double>;

/// A place that is this many standard errors below the mean keeps 1/e of its weight. Coulom takes 3. On
/// made-up games, 2 does as well in long searches and better in short ones.
constexpr double confidence = 2;
/// With more parameters there are too many products of two to fit.
constexpr std::size_t most_with_products = 6;

Numbers quadratic_terms(const Numbers& place) {
  Numbers terms{1};
  for (std::size_t i = 0; i < place.size(); ++i) {
    terms.push_back(place[i]);
    for (std::size_t j = place.size() <= most_with_products ? 0 : i; j <= i; ++j)
      terms.push_back(place[i] * place[j]);
  }
  return terms;
}

double value_of(const Numbers& quadratic, const Numbers& terms) {
  return std::inner_product(terms.begin(), terms.end(), quadratic.begin(), 0.0);
}

/// Weighted least squares. A light pull towards 0 keeps it defined with few samples.
Numbers fit_quadratic(const std::vector<Numbers>& terms, const Numbers& scores, const Numbers& weights) {
  constexpr double pull = 0.01;
  const std::size_t size = terms.front().size();
  std::vector<Numbers> system(size, Numbers(size + 1));
  for (std::size_t row = 0; row < size; ++row) {
    system[row][row] = pull;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const double factor = weights[i] * terms[i][row];
      for (std::size_t column = 0; column < size; ++column) system[row][column] += factor * terms[i][column];
      system[row][size] += factor * scores[i];
    }
  }
  // The matrix is positive definite, so elimination needs no pivoting.
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      const double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
      for (std::size_t column = pivot; column <= size; ++column)
        system[row][column] -= factor * system[pivot][column];
    }
  }
  Numbers quadratic(size);
  for (std::size_t row = 0; row < size; ++row) quadratic[row] = system[row][size] / system[row][row];
  return quadratic;
}

double weight_of(double log_weight) {
  return maths::exp(std::max(log_weight, -50.0));
}

}  // namespace

Tuner::Tuner(std::vector<Parameter> parameters, Seed seed) : parameters_(std::move(parameters)), seed_(seed) {
  Values start;
  for (const Parameter& parameter : parameters_) start.push_back(parameter.start);
  start_ = place_of(start);
}

Numbers Tuner::place_of(const Values& values) const {
  Numbers place(values.size());
  for (std::size_t i = 0; i < place.size(); ++i) {
    place[i] = 2 * (values[i] - parameters_[i].low) / (parameters_[i].high - parameters_[i].low) - 1;
  }
  return place;
}

Tuner::Values Tuner::values_at(const Numbers& place) const {
  Values values(place.size());
  for (std::size_t i = 0; i < place.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    // A thousandth of the range is finer than any number of games can tell, and reads better.
    double scale = 1;
    while (!parameter.whole && (parameter.high - parameter.low) * scale < 1000) scale *= 10;
    const double value = parameter.low + (place[i] + 1) / 2 * (parameter.high - parameter.low);
    values[i] = std::clamp(std::round(value * scale) / scale, parameter.low, parameter.high) + 0.0;
  }
  return values;
}

void Tuner::add(const Values& values, int rival, double score) {
  samples_.push_back({place_of(values), rival, score});
}

double Tuner::log_weight(const Weighting& weighting, const Numbers& place) const {
  double least = 0;
  // The first values are drawn around the start. After that only evidence counts.
  for (std::size_t i = 0; samples_.empty() && i < place.size(); ++i)
    least -= (place[i] - start_[i]) * (place[i] - start_[i]) / 2;
  const Numbers terms = quadratic_terms(place);
  for (const Numbers& quadratic : weighting.quadratics) least = std::min(least, value_of(quadratic, terms));
  return least;
}

Tuner::Weighting Tuner::weigh() const {
  Weighting weighting;
  Numbers& weights = weighting.weights;
  std::vector<Numbers> terms;
  for (const Sample& sample : samples_) {
    terms.push_back(quadratic_terms(sample.place));
    weights.push_back(1);
  }
  for (double total = std::accumulate(weights.begin(), weights.end(), 0.0);
       !terms.empty() && total > 2.0 * terms[0].size();) {
    std::map<int, std::pair<double, double>> by_rival;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      by_rival[samples_[i].rival].first += weights[i] * samples_[i].score;
      by_rival[samples_[i].rival].second += weights[i];
    }
    Numbers excess(samples_.size());
    // One imagined pair, won or lost, keeps the error from being 0 where every game goes the same way.
    double squares = 0.25;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const auto& rival = by_rival[samples_[i].rival];
      excess[i] = samples_[i].score - rival.first / rival.second;
      squares += weights[i] * excess[i] * excess[i];
    }
    Numbers quadratic = fit_quadratic(terms, excess, weights);
    for (double& coefficient : quadratic) coefficient /= confidence * std::sqrt(squares) / total;

    Numbers lower = weights;
    for (std::size_t i = 0; i < lower.size(); ++i)
      lower[i] = std::min(lower[i], weight_of(std::min(0.0, value_of(quadratic, terms[i]))));
    const double lower_total = std::accumulate(lower.begin(), lower.end(), 0.0);
    if (lower_total > 0.99 * total) break;
    weighting.quadratics.push_back(std::move(quadratic));
    weights = std::move(lower);
    total = lower_total;
  }
  return weighting;
}

Numbers Tuner::centre(const Weighting& weighting) const {
  if (weighting.quadratics.empty()) return start_;
  const double total = std::accumulate(weighting.weights.begin(), weighting.weights.end(), 0.0);
  Numbers mean(start_.size());
  for (std::size_t i = 0; i < samples_.size(); ++i) {
    for (std::size_t j = 0; j < mean.size(); ++j)
      mean[j] += weighting.weights[i] * samples_[i].place[j] / total;
  }
  return mean;
}

Tuner::Values Tuner::best() const {
  return values_at(centre(weigh()));
}

std::vector<Tuner::Values> Tuner::next_batch() const {
  constexpr int sweeps = 30;
  const Weighting weighting = weigh();
  Random random(derive_seed(seed_, samples_.size()));
  Numbers place = centre(weighting);
  double here = log_weight(weighting, place);
  std::vector<Values> batch(std::max<std::size_t>(16, samples_.size() / 8));
  for (Values& values : batch) {
    // Metropolis steps, one parameter at a time.
    for (std::size_t step = 0; step < sweeps * place.size(); ++step) {
      Numbers tried = place;
      tried[step % place.size()] = 2 * random.uniform() - 1;
      const double there = log_weight(weighting, tried);
      if (random.uniform() >= weight_of(std::min(0.0, there - here))) continue;
      place = std::move(tried);
      here = there;
    }
    values = values_at(place);
  }
  return batch;
}

}  // namespace palestra::league
