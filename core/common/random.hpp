#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace palestra {

/// Seeds stay below 2^53, so that a JSON reader that holds numbers as doubles keeps them whole.
using Seed = std::uint64_t;
constexpr Seed max_seed = (Seed{1} << 53) - 1;

/// The seed of the `index`th game, round or stream of `seed`. It depends on nothing else.
Seed derive_seed(Seed seed, std::uint64_t index);

/// xoshiro256**. The standard library's distributions and shuffle differ between platforms; these do not.
class Random {
 public:
  explicit Random(Seed seed);

  std::uint64_t next() {
    const std::uint64_t result = rotate(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = rotate(state_[3], 45);
    return result;
  }

  /// A whole number from 0 to `bound` - 1, each equally likely. `bound` must be positive.
  int below(int bound);

  /// A number in [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename Sequence>
  void shuffle(Sequence&& items) {
    for (int count = static_cast<int>(items.size()); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

  const std::array<std::uint64_t, 4>& state() const { return state_; }

 private:
  static std::uint64_t rotate(std::uint64_t bits, int by) { return (bits << by) | (bits >> (64 - by)); }

  std::array<std::uint64_t, 4> state_{};
};

}  // namespace palestra
