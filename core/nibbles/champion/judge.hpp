#pragma once

#include <array>

#include "core/nibbles/champion/outlook.hpp"

namespace palestra::nibbles::champion {

/// A duel's position in numbers of about the size of 1, whatever the size of the board.
struct Measures {
  static constexpr int lead_count = 28;
  static constexpr int setting_count = 24;

  /// How far snake 0 is ahead in each respect. They change sign if the snakes change places.
  std::array<float, lead_count> leads;
  /// What is the same for both snakes, and decides how much each lead is worth.
  std::array<float, setting_count> setting;
};

/// What the measures need besides an outlook.
struct Scene {
  int width = 0;
  int height = 0;
  int length = 0;
  std::array<Spot, 2> heads{};
  /// How many safe moves each snake has.
  std::array<int, 2> openings{};
  /// How many turns a tail takes to leave a cell, on average.
  float turns_per_release = 0;
};

Measures measure(const Outlook& outlook, const Scene& scene);

/// A small neural network that gives the logarithm of the odds that snake 0 wins.
///
/// Each unit weighs the leads to a sum `lead`, and the setting to a sum `gate`. It adds
/// max(0, gate + lead) - max(0, gate - lead), so the two snakes' scores are exact opposites.
struct Judge {
  static constexpr int unit_count = 16;
  using Units = std::array<float, unit_count>;
  struct Sums {
    Units leads{};
    Units gates{};
  };
  /// Weights are kept as whole numbers of this many parts.
  static constexpr float parts = 1000;

  /// The weights of each lead, and then of each part of the setting, by unit.
  explicit Judge(std::span<const int> whole_weights);

  Sums sums_of(const Measures& measures) const;
  float log_odds(const Measures& measures) const;

  std::array<Units, Measures::lead_count + Measures::setting_count> weights{};
};

/// docs/champion.md tells how the weights were fitted.
const Judge& judge_for(Preset preset, int area);

}  // namespace palestra::nibbles::champion
