#pragma once

#include <cmath>
#include <vector>

namespace palestra::fitting {

/// A position: the features of each player, and each one's share of the win.
struct Sample {
  std::vector<std::vector<double>> features;
  std::vector<double> shares;
};

/// Solves a positive definite system, whose right side is its last column.
inline std::vector<double> solve(std::vector<std::vector<double>> rows) {
  const std::size_t size = rows.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t column = pivot; column <= size; ++column) rows[row][column] -= factor * rows[pivot][column];
    }
  }
  std::vector<double> solution(size);
  for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
  return solution;
}

/// The likeliest weights, if a player's odds are the exponential of its weighted features. This is Newton's
/// method, with a penalty that keeps the weights of rare features small.
inline std::vector<double> fit(const std::vector<Sample>& samples) {
  constexpr double penalty = 20;
  const std::size_t size = samples.at(0).features.at(0).size();
  std::vector<double> weights(size);
  for (int round = 0; round < 8; ++round) {
    std::vector system(size, std::vector<double>(size + 1));
    for (const Sample& sample : samples) {
      std::vector<double> odds;
      double total = 0;
      for (const std::vector<double>& features : sample.features) {
        double strength = 0;
        for (std::size_t i = 0; i < size; ++i) strength += weights[i] * (features[i] - sample.features[0][i]);
        total += odds.emplace_back(std::exp(strength));
      }
      std::vector<double> mean(size);
      for (std::size_t player = 0; player < odds.size(); ++player) {
        for (std::size_t i = 0; i < size; ++i) mean[i] += odds[player] / total * sample.features[player][i];
      }
      for (std::size_t player = 0; player < odds.size(); ++player) {
        const std::vector<double>& features = sample.features[player];
        for (std::size_t i = 0; i < size; ++i) {
          system[i][size] += sample.shares[player] * (features[i] - mean[i]);
          const double factor = odds[player] / total * (features[i] - mean[i]);
          for (std::size_t j = 0; j < size; ++j) system[i][j] += factor * (features[j] - mean[j]);
        }
      }
    }
    for (std::size_t i = 0; i < size; ++i) {
      system[i][i] += penalty;
      system[i][size] -= penalty * weights[i];
    }
    const std::vector<double> step = solve(system);
    for (std::size_t i = 0; i < size; ++i) weights[i] += step[i];
  }
  return weights;
}

}  // namespace palestra::fitting
