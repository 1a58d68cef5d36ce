#include "core/common/random.hpp"

#include "core/common/hash.hpp"

namespace palestra {

Seed derive_seed(Seed seed, std::uint64_t index) {
  return scramble(scramble(seed) + golden_gamma * (index + 1)) & max_seed;
}

Random::Random(Seed seed) {
  for (std::uint64_t& word : state_) word = scramble(seed += golden_gamma);
}

int Random::below(int bound) {
  // Multiply and keep the high half, rejecting the few low halves that would favour some results.
  const auto range = static_cast<std::uint32_t>(bound);
  std::uint64_t product = (next() >> 32) * range;
  if (static_cast<std::uint32_t>(product) < range) {
    const std::uint32_t unfair = (0U - range) % range;
    while (static_cast<std::uint32_t>(product) < unfair) product = (next() >> 32) * range;
  }
  return static_cast<int>(product >> 32);
}

}  // namespace palestra
