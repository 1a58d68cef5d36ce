#include "core/league/look_ahead.hpp"

#include <algorithm>
#include <bit>

namespace palestra::league {
namespace {

class RoundSearch {
 public:
  explicit RoundSearch(std::vector<std::uint32_t> unmet) : unmet_(std::move(unmet)) {}

  /// Whether that many whole rounds can be paired. Their pairs are then in `pairs`, in order.
  bool finds(int rounds) {
    // The bound is part of the draw, and so must never change.
    steps_left_ = 200'000;
    return pair_off(0, rounds);
  }

  Pairs pairs;

 private:
  bool pair_off(std::uint32_t waiting, int rounds) {
    if (waiting == 0) return rounds == 0 || pair_off((1U << unmet_.size()) - 1, rounds - 1);
    const int a = std::countr_zero(waiting);
    for (std::uint32_t options = waiting & unmet_[a]; options != 0 && --steps_left_ > 0;
         options &= options - 1) {
      const int b = std::countr_zero(options);
      // Only the lower of a pair ever chooses, so only its bit matters.
      unmet_[a] ^= 1U << b;
      pairs.emplace_back(a, b);
      if (pair_off(waiting ^ (1U << a) ^ (1U << b), rounds)) return true;
      pairs.pop_back();
      unmet_[a] ^= 1U << b;
    }
    return false;
  }

  std::vector<std::uint32_t> unmet_;
  int steps_left_ = 0;
};

}  // namespace

std::optional<Pairs> round_without_dead_end(std::vector<std::uint32_t> unmet, const Pairs& preferred,
                                            int later_rounds) {
  // A Swiss may have more rounds than there are opponents.
  for (const std::uint32_t others : unmet) later_rounds = std::min(later_rounds, std::popcount(others) - 1);
  if (later_rounds < 0) return std::nullopt;

  std::vector<std::uint32_t> after = unmet;
  bool fresh = true;
  for (const auto& [a, b] : preferred) {
    fresh = fresh && (after[a] >> b & 1) != 0;
    after[a] &= ~(1U << b);
    after[b] &= ~(1U << a);
  }
  if (fresh && RoundSearch(std::move(after)).finds(later_rounds)) return preferred;

  const std::size_t pairs_a_round = unmet.size() / 2;
  RoundSearch search(std::move(unmet));
  if (!search.finds(later_rounds + 1)) return std::nullopt;
  search.pairs.resize(pairs_a_round);
  return search.pairs;
}

}  // namespace palestra::league
