#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace palestra::fitting {

/// By seat. A player that is out has no features.
using Position = std::vector<std::vector<float>>;

struct Game {
  std::vector<Position> positions;
  /// Each seat's share of the win.
  std::vector<double> result;
};

/// Each seat's chance of winning, if its odds are the exponential of its weighted features.
inline std::vector<double> chances_in(const Position& position, const std::vector<double>& weights) {
  std::vector<double> chances;
  for (const std::vector<float>& features : position) {
    chances.push_back(features.empty()
                          ? -HUGE_VAL
                          : std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0));
  }
  const double strongest = *std::max_element(chances.begin(), chances.end());
  double total = 0;
  for (double& chance : chances) total += chance = std::exp(chance - strongest);
  for (double& chance : chances) chance /= total;
  return chances;
}

/// Solves a positive definite system, whose right side is its last column.
inline std::vector<double> solve(std::vector<std::vector<double>> rows) {
  const std::size_t size = rows.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t column = pivot; column <= size; ++column)
        rows[row][column] -= factor * rows[pivot][column];
    }
  }
  std::vector<double> solution(size);
  for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
  return solution;
}

/// Adds a position's part of the gradient and of the curvature to a step of Newton's method.
inline void add_to_step(const Position& position, const std::vector<double>& chances,
                        const std::vector<double>& targets, std::vector<std::vector<double>>& system) {
  const std::size_t size = system.size();
  std::vector<double> mean(size);
  for (std::size_t seat = 0; seat < position.size(); ++seat) {
    for (std::size_t i = 0; i < position[seat].size(); ++i) mean[i] += chances[seat] * position[seat][i];
  }
  for (std::size_t seat = 0; seat < position.size(); ++seat) {
    const std::vector<float>& features = position[seat];
    for (std::size_t i = 0; i < features.size(); ++i) {
      system[i][size] += targets[seat] * (features[i] - mean[i]);
      const double factor = chances[seat] * (features[i] - mean[i]);
      for (std::size_t j = 0; j < size; ++j) system[i][j] += factor * (features[j] - mean[j]);
    }
  }
}

/// Fits `size` weights by TD(lambda). A result says little about a position long before it, so each position
/// is fitted to the chances in those that follow, of which each counts `decay` times the one before.
inline std::vector<double> fit(const std::vector<Game>& games, std::size_t size, double decay) {
  // This keeps the weights of rare features small.
  constexpr double penalty = 5;
  std::vector<double> weights(size);
  for (int round = 0; round < 25; ++round) {
    std::vector system(size, std::vector<double>(size + 1));
    for (const Game& game : games) {
      std::vector<double> targets = game.result;
      for (auto position = game.positions.rbegin(); position != game.positions.rend(); ++position) {
        const std::vector<double> chances = chances_in(*position, weights);
        add_to_step(*position, chances, targets, system);
        for (std::size_t seat = 0; seat < targets.size(); ++seat)
          targets[seat] = std::lerp(chances[seat], targets[seat], decay);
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
