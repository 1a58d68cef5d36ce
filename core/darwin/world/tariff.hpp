#pragma once

#include <array>
#include <optional>

#include "core/darwin/dna/machine.hpp"
#include "core/darwin/rules.hpp"

namespace palestra::darwin {

/// The prices as a cycle pays them: multiplied, and in 32 bits.
struct Tariff {
  explicit Tariff(const Rules& rules);

  /// Each charge is subtracted from a float on its own, and so is rounded to the spacing of the floats around
  /// the bot's energy. Between two powers of two that spacing is constant, so each kind of charge takes a
  /// fixed number of steps off the float's bits, and a whole run can be paid in one subtraction.
  /// This gives those steps, or null where they do not hold.
  const ChargeWeights* steps_at(float energy) const {
    const std::uint32_t band = (bits_of(energy) >> 23) - first_band;
    return band < steps_.size() && steps_[band] ? &*steps_[band] : nullptr;
  }

  /// Indexed by Charge.
  std::array<float, charge_count> words{};
  /// Whether any word but comparisons and stores has a price.
  bool every_word = false;
  float thrust, turn, shot, tie, venom, poison, slime, shell, chloroplast, age, body_upkeep, dna_upkeep,
      dna_copy;

 private:
  /// The exponent bits of 0.5, below which a bot dies.
  static constexpr std::uint32_t first_band = 126;
  std::array<std::optional<ChargeWeights>, 16> steps_;
};

/// The list price of each Charge, multiplied.
std::array<double, charge_count> word_prices(const Rules& rules);

}  // namespace palestra::darwin
